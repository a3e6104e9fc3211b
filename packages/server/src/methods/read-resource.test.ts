import { defineResource, defineResourceTemplate, embed, type Resource } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { auth, start } from '../app.fixture.js';

const resource = (name: string, settings: Partial<Resource> = {}) => ({
  ...defineResource({ name, uri: `x://${name}`, read: () => name }),
  ...settings,
});

test('text, bytes, data and parts each have their form', async () => {
  const { read } = await start({
    capabilities: [
      resource('text', { mimeType: 'text/plain', read: () => '' }),
      resource('bytes', { read: async () => new Uint8Array([1]) }),
      resource('data', { read: () => [] }),
      resource('parts', { read: () => [embed('x://1', 'one'), embed('x://2', 'two')] }),
      resource('buffer', { read: () => new ArrayBuffer(1) }),
    ],
  });
  expect((await read('x://text')).result.contents).toEqual([{ uri: 'x://text', mimeType: 'text/plain', text: '' }]);
  expect((await read('x://bytes')).result.contents).toEqual([{ uri: 'x://bytes', blob: 'AQ==' }]);
  expect((await read('x://data')).result.contents).toEqual([
    { uri: 'x://data', mimeType: 'application/json', text: '[]' },
  ]);
  expect((await read('x://parts')).result.contents).toEqual([
    { uri: 'x://1', text: 'one' },
    { uri: 'x://2', text: 'two' },
  ]);
  expect((await read('x://buffer')).error.code).toBe(-32603);
});

test('a template gets its variables decoded once, and a fixed resource comes first', async () => {
  const page = defineResourceTemplate({
    name: 'page',
    uriTemplate: 'x://{slug}{?a,b}',
    read: (variables) => variables,
  });
  const { read } = await start({ capabilities: [page, resource('home')] });
  expect((await read('x://home')).result.contents[0].text).toBe('home');
  expect(JSON.parse((await read('x://a%2520%2Fb?b=2')).result.contents[0].text)).toEqual({ slug: 'a%20/b', b: '2' });
});

test('what is not there, or must not be read, is -32602 with its URI', async () => {
  const handler = vi.fn(({ path }: { path: string }) => (path === 'null' ? (null as never) : undefined));
  const { read } = await start({
    capabilities: [defineResourceTemplate({ name: 'f', uriTemplate: 'x://{+path}', read: handler })],
    limits: { uriLength: 50 },
  });
  for (const uri of [
    'y://other',
    'constructor',
    'x://a/%2e%2e/b',
    'x://a%00',
    'x://%E0%A4%A',
    'x://gone',
    'x://null',
  ]) {
    expect((await read(uri)).error).toMatchObject({ code: -32602, data: { uri } });
  }
  expect((await read(`x://${'a'.repeat(50)}`)).error.message).toContain('limits.uriLength');
  expect(handler).toHaveBeenCalledTimes(2);
});

const hintOf = ({ result }: { result: { cacheScope: string; ttlMs: number } }) =>
  `${result.cacheScope} ${result.ttlMs}`;
const cache = { scope: 'public', ttlMs: 60 } as const;

test("a read's cache hint is private by default, then the server's, then the resource's", async () => {
  expect(hintOf(await (await start({ capabilities: [resource('a')] })).read('x://a'))).toBe('private 0');
  const { read, rpc } = await start({
    server: { cache },
    capabilities: [resource('a'), resource('b', { cache: { scope: 'private', ttlMs: 5 } })],
  });
  expect(hintOf(await read('x://a'))).toBe('public 60');
  expect(hintOf(await read('x://b'))).toBe('private 5');
  expect(hintOf(await rpc('resources/read', { uri: 'x://a', inputResponses: {} }))).toBe('private 0');
});

test('a read that can differ between callers is not public', async () => {
  const { read } = await start({
    server: { cache, auth },
    capabilities: [
      resource('silent'),
      resource('public', { cache }),
      resource('guarded', { cache, guard: () => true }),
      resource('scoped', { cache, scopes: ['s'] }),
    ],
  });
  const hints = ['silent', 'public', 'guarded', 'scoped'].map((name) =>
    read(`x://${name}`, { as: { id: 'a', scopes: ['s'] } }).then(hintOf),
  );
  expect(await Promise.all(hints)).toEqual(['private 60', 'public 60', 'private 60', 'private 60']);
});
