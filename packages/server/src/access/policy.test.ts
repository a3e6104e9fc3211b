import { definePrompt, defineResource, defineResourceTemplate, type Guard } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { auth, start, tool } from '../app.fixture.js';
import type { RequestHandler } from '../index.js';

const as = { id: 'ann' };
const read = () => 'content';
const argument = { name: 'a', value: '' };
const input = z.object({ a: z.string().meta({ 'x-mcp-header': 'A' }) });
const named = (name: string, settings: { guard?: Guard; scopes?: string[] } = {}) => [
  tool(name, { input, ...settings }),
  definePrompt({ name, input, complete: { a: ['x'] }, get: read, ...settings }),
  defineResource({ name, uri: `fixed://${name}`, read, ...settings }),
  defineResourceTemplate({ name, uriTemplate: `${name}://{a}`, complete: { a: ['x'] }, read, ...settings }),
];
const uses = [
  ['tools/call', { name: 'secret', arguments: { a: 'its header is missing' } }],
  ['tools/call', { name: 'secret', arguments: { wrong: 1 }, requestState: 'junk' }],
  ['prompts/get', { name: 'secret' }],
  ['resources/read', { uri: 'fixed://secret' }],
  ['resources/read', { uri: 'secret://1' }],
  ['resources/read', { uri: 'secret://%2e%2e' }],
  ['completion/complete', { ref: { type: 'ref/prompt', name: 'secret' }, argument }],
  ['completion/complete', { ref: { type: 'ref/resource', uri: 'secret://{a}' }, argument }],
] as const;
const lists = ['tools/list', 'prompts/list', 'resources/list', 'resources/templates/list'];

test.each<[string, Guard]>([
  ['says no', () => false],
  ['says no later', async () => false],
  ['rejects', () => Promise.reject(new Error('down'))],
  ['throws', () => JSON.parse('broken')],
  ['returns something other than true', () => 'yes' as never],
])('when a guard %s, every answer is byte for byte that of a server without the capability', async (_, guard) => {
  const hiding = await start({
    server: { auth },
    capabilities: [...named('open'), ...named('secret', { guard, scopes: ['s'] })],
  });
  const lacking = await start({ server: { auth }, capabilities: named('open') });
  for (const [method, params] of [...uses, ...lists.map((list) => [list, {}] as const)]) {
    const [one, other] = await Promise.all(
      [hiding, lacking].map(async ({ rpc }) => {
        const { status, headers, body } = await rpc(method, params, { as });
        return { status, headers: [...headers].filter(([name]) => name !== 'date'), body };
      }),
    );
    expect(one).toEqual(other);
  }
});

test('replacement handlers run only after guards and scopes', async () => {
  const handler = vi.fn<RequestHandler>(() => ({}));
  const { rpc } = await start({
    capabilities: named('secret', { guard: ({ principal }) => principal?.id === 'boss', scopes: ['s'] }),
    server: { auth, handlers: Object.fromEntries(uses.map(([method]) => [method, handler])) },
  });
  for (const [method, params] of uses) {
    expect((await rpc(method, params, { as })).error.message).toMatch(/^Unknown/);
    expect((await rpc(method, params, { as: { id: 'boss' } })).status).toBe(403);
  }
  expect(handler).not.toHaveBeenCalled();
});

test("a template's guard decides on each URI from its variables", async () => {
  const inbox = defineResourceTemplate({
    name: 'inbox',
    uriTemplate: 'inbox://{user}',
    guard: ({ principal, uri, variables }) => uri === undefined || variables?.user === principal?.id,
    read,
  });
  const server = await start({ server: { auth }, capabilities: [inbox] });
  expect((await server.read('inbox://%61nn', { as })).result).toBeDefined();
  expect((await server.read('inbox://bob', { as })).error.data).toEqual({ uri: 'inbox://bob' });
  expect((await server.rpc('resources/templates/list', {}, { as })).result.resourceTemplates).toHaveLength(1);
});

test('all guards must agree, and callers at the same time each get their own list', async () => {
  const ids = [...'abcdefgh'];
  const { toolNames } = await start({
    capabilities: ids.map((name) => tool(name, { guard: () => name !== 'h' })),
    server: {
      auth,
      guards: [({ principal, capability }) => new Promise(setImmediate).then(() => capability.name === principal?.id)],
      use: [{ name: 'e', attach: () => ({ guards: [({ capability }) => capability.name !== 'a'] }) }],
    },
  });
  const seen = await Promise.all(ids.map((id) => toolNames({ as: { id } })));
  expect(seen.map(String)).toEqual(['', ...'bcdefg', '']);
});

test("a gap in an extension's guards, or a misspelt hook, fails the boot", async () => {
  const bootWith = (hooks: object) => start({ server: { use: [{ name: 'e', attach: () => hooks }] } });
  await expect(bootWith({ guards: [undefined] })).rejects.toThrow('extension "e" has an invalid `guards`');
  await expect(bootWith({ guard: () => false })).rejects.toThrow('extension "e" has the unknown option `guard`');
});

test('the decisions of one request share one key, and a failed look-up is logged once', async () => {
  const keys = new Set();
  const guard: Guard = ({ request }) => Promise.reject(keys.add(request));
  const { toolNames, logs } = await start({ capabilities: [tool('a'), tool('b')], server: { guards: [guard] } });
  await toolNames();
  await toolNames();
  expect(keys.size).toBe(2);
  expect(logs).toHaveLength(2);
});

test('without its scopes a capability stays listed, and each use is a 403 that names all that is needed', async () => {
  const { rpc, toolNames } = await start({
    capabilities: named('secret', { scopes: ['r', 'w'] }),
    server: { auth, scopes: ['base'] },
  });
  const how = { as: { id: 'a', scopes: ['base', 'r'] } };
  expect(await toolNames(how)).toEqual(['secret']);
  for (const [method, params] of uses) {
    const { status, headers } = await rpc(method, params, how);
    expect({ status, challenge: headers.get('www-authenticate') }).toEqual({
      status: 403,
      challenge: 'Bearer error="insufficient_scope", scope="base r w"',
    });
  }
  expect((await rpc('server/discover', {}, { as })).status).toBe(403);
});

test('a scope implies narrower ones, through others and in circles, but not wider ones', async () => {
  const { call } = await start({
    capabilities: [tool('read', { scopes: ['read'] }), tool('admin', { scopes: ['admin'] })],
    server: { auth, impliedScopes: { admin: ['write'], write: ['read'], read: ['write'] } },
  });
  expect((await call('read', {}, { as: { id: 'a', scopes: ['admin'] } })).status).toBe(200);
  expect((await call('admin', {}, { as: { id: 'a', scopes: ['write', 'constructor'] } })).status).toBe(403);
});
