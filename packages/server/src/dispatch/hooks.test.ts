import { type Change, defineResource, provide, token } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { auth, start, tool } from '../app.fixture.js';
import type { AroundHandler, Extension, Hooks, RequestHandler } from '../index.js';
import { asking, keysOf } from '../replay/asking.fixture.js';

const extension = (hooks: Hooks): Extension => ({ name: 'e', attach: () => hooks });
const yes = { action: 'accept' };

test('aroundHandler hooks nest after the access policy and validation, around services, and see the result', async () => {
  const events: string[] = [];
  const Db = token('db');
  const noting =
    (name: string): AroundHandler =>
    async (_request, _call, next) => {
      events.push(name);
      const result = await next();
      events.push(`${name} saw ${JSON.stringify(result.structuredContent)}`);
      return result;
    };
  const { call } = await start({
    providers: [
      provide(Db, { lifetime: 'request', create: () => events.push('open'), dispose: () => events.push('close') }),
    ],
    capabilities: [tool('t', { needs: { Db }, run: () => ({ n: 1 }) }), tool('hidden', { guard: () => false })],
    server: { use: [extension({ aroundHandler: noting('a') }), extension({ aroundHandler: noting('b') })] },
  });
  await Promise.all([call('hidden'), call('t', { wrong: 1 })]);
  await call('t');
  expect(events).toEqual(['a', 'b', 'open', 'close', 'b saw {"n":1}', 'a saw {"n":1}']);
});

test("aroundHandler may ask before `next`, which then gives the handler's own questions as a result", async () => {
  const seen: unknown[] = [];
  const aroundHandler: AroundHandler = async (_, call, next) => {
    await call.confirm('hook', '?');
    const result = await next();
    seen.push(result.resultType);
    return result;
  };
  const { round } = await asking((call) => call.confirm('own', '?'), {
    server: { use: [extension({ aroundHandler })] },
  });
  expect(keysOf(await round())).toEqual(['hook']);
  expect(keysOf(await round({ hook: yes }))).toEqual(['own']);
  expect((await round({ own: yes })).text).toBe('true');
  expect(seen).toEqual(['input_required', undefined]);
});

test('it may not ask after `next`, and the handler does not run past a question that it has left open', async () => {
  const handler = vi.fn();
  const withHook = (aroundHandler: AroundHandler) =>
    asking(handler, { server: { use: [extension({ aroundHandler })] } });
  const careless = await withHook((_, call, next) => {
    void call.confirm('a', '?');
    return next();
  });
  expect({ keys: keysOf(await careless.round()), runs: handler.mock.calls.length }).toEqual({ keys: ['a'], runs: 0 });
  const late = await withHook((_, call, next) => next().finally(() => call.confirm('a', '?')));
  await late.round();
  expect(late.logs[0]?.err?.message).toContain('only before `next`');
});

test('locals are shared by the middleware, guards and handler of one request, and an extension can notify', async () => {
  const Plan = token<string>('plan');
  const middleware: Hooks['middleware'] = (request, next) => {
    if (request.principal?.id === 'ann') request.locals.set(Plan, 'gold');
    request.notify('notifications/example', { n: 1 });
    return next();
  };
  const gold = tool('t', {
    guard: ({ request }) => request.locals.get(Plan) === 'gold',
    run: (_, { locals }) => locals.get(Plan),
  });
  const { call } = await start({ capabilities: [gold], server: { auth, use: [extension({ middleware })] } });
  expect(await call('t', {}, { as: { id: 'ann' } })).toMatchObject({
    text: 'gold',
    notifications: [{ params: { n: 1 } }],
  });
  expect((await call('t', {}, { as: { id: 'bob' } })).error.code).toBe(-32602);
});

test('extensions bring loaders, and their handlers of one method wrap each other', async () => {
  const adding =
    (name: string): RequestHandler =>
    async (_, next) => ({ tools: [...((await next()).tools as object[]), { name, inputSchema: { type: 'object' } }] });
  const { toolNames } = await start({
    server: {
      handlers: { 'tools/list': adding('own') },
      use: [
        extension({
          handlers: { 'tools/list': adding('first') },
          loaders: [{ name: 'l', load: () => [tool('loaded')] }],
        }),
        extension({ handlers: { 'tools/list': adding('second') } }),
      ],
    },
  });
  expect(await toolNames()).toEqual(['first', 'loaded', 'own', 'second']);
});

test('handlers, called tools and request providers see the HTTP request', async () => {
  const Key = token<unknown>('key');
  const { call } = await start({
    providers: [provide(Key, { lifetime: 'request', create: (_, { http }) => http?.headers['x-key'] })],
    capabilities: [
      tool('inner', { needs: { Key }, run: (_, { services, http }) => `${services.Key} ${http?.url.search}` }),
      tool('t', { run: async (_, call) => (await call.callTool('k', 'inner')).content }),
    ],
  });
  expect((await call('t', {}, { headers: { 'x-key': 'secret' }, query: '?q' })).text).toContain('secret ?q');
});

test("`publish` reaches the caller's tenant, and only once its transaction has committed", async () => {
  const Tx = token('tx');
  const events: unknown[] = [];
  const send = (change: Change) => events.push(change);
  const publishing = (name: string, change: Change, end = () => {}) =>
    tool(name, {
      needs: { Tx },
      run(_, call) {
        call.publish(change);
        return end();
      },
    });
  const { call } = await start({
    providers: [
      provide(Tx, {
        lifetime: 'request',
        transactional: true,
        create: () => 1,
        dispose: (_, outcome) => events.push(outcome),
      }),
    ],
    capabilities: [
      publishing('own', { uri: 'x://a' }),
      publishing('shared', { list: 'resources', tenant: undefined }),
      publishing('failing', { uri: 'x://b' }, () => JSON.parse('')),
    ],
    server: { auth, subscriptions: { send } },
  });
  for (const name of ['own', 'shared', 'failing']) await call(name, {}, { as: { id: 'ann', tenant: 'north' } });
  expect(events).toEqual(['complete', { uri: 'x://a', tenant: 'north' }, 'complete', { list: 'resources' }, 'failed']);
});

test('equivalent URIs are one resource, for reads, guards and subscriptions', async () => {
  const guard = vi.fn(({ uri }) => uri === 'notes://x/a b.md');
  const note = defineResource({ name: 'note', uri: 'notes://x/a b.md', guard, read: () => 'text' });
  const touch = tool('touch', { run: (_, call) => call.publish({ uri: note.uri }) });
  const { read, open, call } = await start({ capabilities: [note, touch], server: { subscriptions: true } });
  for (const uri of ['notes://x/a b.md', 'notes://x/a%20b.md', 'NOTES://x/%61%20b%2emd']) {
    expect((await read(uri)).result.contents).toEqual([{ uri, text: 'text' }]);
  }
  expect((await read('notes://x%2Fa%20b.md')).error.code).toBe(-32602);
  const { messages } = await open('subscriptions/listen', {
    notifications: { resourceSubscriptions: ['notes://x/a%20b.md'] },
  });
  await call('touch');
  await vi.waitFor(() => expect(messages[1]?.params.uri).toBe('notes://x/a%20b.md'), 20_000);
});
