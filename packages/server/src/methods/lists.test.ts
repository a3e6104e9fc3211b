import { definePrompt, defineResource, defineResourceTemplate, type ResourceTemplate } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { auth, start, tool } from '../app.fixture.js';
import type { RequestHandler, ServerOptions } from '../index.js';

const letters = [...'edcba'];
const read = () => '';
const sizes = (pages: Record<string, unknown[]>[], member: string) => pages.map((page) => page[member]?.length);
const urisOf = (pages: { resources: { uri: string }[] }[]) =>
  pages.flatMap(({ resources }) => resources.map(({ uri }) => uri));

test('one pageSize cuts all four lists, in the order of their keys', async () => {
  const capabilities = letters.flatMap((name) => [
    tool(name),
    definePrompt({ name, get: read }),
    defineResource({ name, uri: `x://${name}`, read }),
    defineResourceTemplate({ name, uriTemplate: `${name}://{id}`, read }),
  ]);
  const { pages } = await start({ capabilities, pageSize: 2 });
  for (const [method, member] of Object.entries({
    'tools/list': 'tools',
    'prompts/list': 'prompts',
    'resources/list': 'resources',
    'resources/templates/list': 'resourceTemplates',
  })) {
    const all = await pages(method);
    expect(all.map((page) => page[member].map(({ name }: { name: string }) => name).join(''))).toEqual([
      'ab',
      'cd',
      'e',
    ]);
    expect(await pages(method)).toEqual(all);
  }
});

test('a page holds 1,000 by default, and a full last page has no cursor', async () => {
  const { pages } = await start({ capabilities: Array.from({ length: 2000 }, (_, index) => tool(`t${index}`)) });
  expect(sizes(await pages('tools/list'), 'tools')).toEqual([1000, 1000]);
});

test('guards filter before pages are cut', async () => {
  const capabilities = [...'abcdefgh'].map((name) => tool(name, { guard: async () => 'adh'.includes(name) }));
  const { pages } = await start({ capabilities, pageSize: 2 });
  expect(sizes(await pages('tools/list'), 'tools')).toEqual([2, 1]);
});

test.each<[string, ServerOptions, object?]>([
  ['public', {}],
  ['private', { guards: [() => true] }],
  ['private', {}, { guard: () => true }],
  ['private', { handlers: { 'tools/list': (_, builtIn) => builtIn() } }],
  ['private', { use: [{ name: 'e', attach: () => ({ listed: () => undefined }) }] }],
])('on a server with public hints, every page is %s (%#)', async (cacheScope, server, settings) => {
  const { pages } = await start({
    capabilities: [tool('a'), tool('b', settings)],
    pageSize: 1,
    server: { ...server, cache: { scope: 'public', ttlMs: 9 } },
  });
  expect(await pages('tools/list')).toMatchObject([
    { cacheScope, ttlMs: 9 },
    { cacheScope, ttlMs: 9 },
  ]);
});

const rows = Array.from({ length: 30 }, (_, index) => ({ uri: `x://${index + 10}`, name: 'row' }));
const template = (settings: Partial<ResourceTemplate>) => ({
  ...defineResourceTemplate({ name: 'row', uriTemplate: 'x://{id}', mimeType: 'a/b', read }),
  ...settings,
});

test.each<[string, ResourceTemplate['list']]>([
  ['pages itself', ({ after = '', limit }) => rows.filter(({ uri }) => uri > after).slice(0, limit)],
  ['returns everything in any order', async () => [...rows, ...rows].reverse()],
])('instances of a template that %s are merged, guarded and paged', async (_, list) => {
  const { pages } = await start({
    pageSize: 2,
    capabilities: [
      template({ list, guard: ({ variables }) => !variables || Number(variables.id) % 10 === 0 }),
      ...['15', '20', 'z'].map((name) => defineResource({ name, uri: `x://${name}`, read })),
    ],
  });
  const all = await pages('resources/list');
  expect(urisOf(all)).toEqual(['x://10', 'x://15', 'x://20', 'x://30', 'x://z']);
  expect(all[0].resources[0]).toEqual({ uri: 'x://10', name: 'row', mimeType: 'a/b' });
});

test('an instance that could not be read is left out, and the log says so once', async () => {
  const list = () => ['x://ok', 'x://un/encoded', 'y://other'].map((uri) => ({ uri, name: 'row' }));
  const { pages, logs } = await start({ capabilities: [template({ list })] });
  expect(urisOf(await pages('resources/list'))).toEqual(['x://ok']);
  expect(logs).toMatchObject([{ level: 'warn', uri: 'x://un/encoded' }]);
});

test('instances are not looked up for a caller who lacks the scopes of their template', async () => {
  const list = vi.fn(() => rows);
  const { pages } = await start({ server: { auth }, capabilities: [template({ list, scopes: ['rows'] })] });
  expect(urisOf(await pages('resources/list', { as: { id: 'a' } }))).toEqual([]);
  expect(list).not.toHaveBeenCalled();
  expect(urisOf(await pages('resources/list', { as: { id: 'a', scopes: ['rows'] } }))).toHaveLength(30);
});

const extra = ['z', 'hidden', 'y', 'x'].map((name) => ({ name, inputSchema: { type: 'object' } }));

test.each<[string, RequestHandler]>([
  [
    'adds to the built-in list',
    async (_, builtIn) => ({ tools: [...((await builtIn()).tools as object[]), ...extra] }),
  ],
  [
    'calls paginate itself',
    (request) => {
      const { items, nextCursor } = request.paginate(
        [...letters.map((name) => ({ name })), ...extra],
        ({ name }) => name,
      );
      return { tools: items, nextCursor };
    },
  ],
])('a handler that %s is guarded and paged', async (_, handler) => {
  const { toolNames, pages } = await start({
    pageSize: 3,
    capabilities: letters.map((name) => tool(name, { guard: () => name !== 'c' })),
    server: { handlers: { 'tools/list': handler }, guards: [({ capability }) => capability.name !== 'hidden'] },
  });
  expect(await toolNames()).toEqual([...'abdexyz']);
  expect(sizes(await pages('tools/list'), 'tools')).toEqual([3, 3, 1]);
});

test.each([{}, { tools: [{ title: 'nameless' }] }, { tools: [], nextCursor: 'mine' }])(
  'a list handler that returns %j fails rather than lose entries',
  async (result) => {
    const { rpc, logs } = await start({ server: { handlers: { 'tools/list': () => result } } });
    expect((await rpc('tools/list')).error.code).toBe(-32603);
    expect(logs[0]?.err?.message).toContain('must return all entries');
  },
);

test("a method of the app's own pages with the same size, even by numeric keys", async () => {
  const ids = [1, 2, 10, 11, 3];
  const { pages } = await start({
    pageSize: 2,
    server: { handlers: { 'orders/list': (request) => ({ ...request.paginate(ids, (id) => id as never) }) } },
  });
  expect((await pages('orders/list')).map(({ items }) => items)).toEqual([[1, 10], [11, 2], [3]]);
});
