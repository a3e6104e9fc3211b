import { type Capability, defineResourceTemplate, type Guard } from '@plinth-mcp/registry';
import { expect, onTestFinished, test, vi } from 'vitest';
import { auth, type How, start, tool } from '../app.fixture.js';
import type { AppOptions, Change } from '../index.js';

const _meta = { 'io.modelcontextprotocol/subscriptionId': 1 };
const doc = (scheme: string, settings: { guard?: Guard; scopes?: string[] } = {}) =>
  defineResourceTemplate({ name: scheme, uriTemplate: `${scheme}://{id}`, read: () => '', ...settings });

async function listening({ server, ...options }: Partial<AppOptions> = {}) {
  const started = await start({
    capabilities: [tool('t'), doc('doc')],
    server: { subscriptions: true, ...server },
    ...options,
  });
  const listen = (notifications: object, how?: How) => started.open('subscriptions/listen', { notifications }, how);
  /** Ends the streams, and gives what each heard between its acknowledgement and its result. */
  async function heardBy(...streams: Awaited<ReturnType<typeof listen>>[]) {
    await new Promise(setImmediate);
    await Promise.all([started.app.close(), ...streams.map(({ ended }) => ended)]);
    return streams.map(({ messages }) =>
      messages
        .slice(1, -1)
        .map(({ method, params }: { method: string; params: { uri?: string } }) => params.uri ?? method.split('/')[1]),
    );
  }
  return { ...started, listen, heardBy };
}

test('a stream is acknowledged with what is honoured, hears only that, and ends with a result', async () => {
  let emit = (_: Change) => {};
  const stop = vi.fn();
  const source = (listener: typeof emit) => {
    emit = listener;
    return stop;
  };
  const { listen, heardBy } = await listening({ server: { subscriptions: { source } } });
  const stream = await listen({
    toolsListChanged: true,
    promptsListChanged: true,
    resourceSubscriptions: ['doc://1', 'doc://1', 'other://1'],
  });
  for (const change of [{ uri: 'doc://1' }, { uri: 'doc://2' }, { list: 'tools' }, { list: 'resources' }] as const)
    emit(change);
  await heardBy(stream);
  expect(stream.messages).toEqual([
    {
      jsonrpc: '2.0',
      method: 'notifications/subscriptions/acknowledged',
      params: { _meta, notifications: { toolsListChanged: true, resourceSubscriptions: ['doc://1'] } },
    },
    { jsonrpc: '2.0', method: 'notifications/resources/updated', params: { _meta, uri: 'doc://1' } },
    { jsonrpc: '2.0', method: 'notifications/tools/list_changed', params: { _meta } },
    { jsonrpc: '2.0', id: 1, result: { resultType: 'complete', _meta: expect.objectContaining(_meta) } },
  ]);
  expect(stop).toHaveBeenCalledOnce();
});

test("a tenant's change reaches only that tenant", async () => {
  const { listen, heardBy, server } = await listening({ server: { auth } });
  const filter = { toolsListChanged: true, resourceSubscriptions: ['doc://a', 'doc://all'] };
  const streams = await Promise.all(['a', 'b', undefined].map((tenant) => listen(filter, { as: { id: 'x', tenant } })));
  server.publish({ uri: 'doc://a', tenant: 'a' });
  server.publish({ list: 'tools', tenant: 'b' });
  server.publish({ uri: 'doc://all' });
  expect(await heardBy(...streams)).toEqual([['doc://a', 'doc://all'], ['tools', 'doc://all'], ['doc://all']]);
});

test("missed changes end the tenant's streams, or all of them", async () => {
  const { listen, server } = await listening({ server: { auth } });
  const of = (tenant: string) => listen({ toolsListChanged: true }, { as: { id: 'x', tenant } });
  const [a, b] = await Promise.all([of('a'), of('b')]);
  server.publish({ missed: true, tenant: 'a' });
  await a.ended;
  server.publish({ list: 'tools' });
  server.publish({ missed: true });
  await b.ended;
  expect({ tenantA: a.messages.length, tenantB: b.messages.length }).toEqual({ tenantA: 2, tenantB: 3 });
});

test('the access policy decides when a stream opens, and again for each change', async () => {
  const allowed = new Set(['doc://1', 'doc://2']);
  const { listen, heardBy, server } = await listening({
    server: { auth },
    capabilities: [doc('doc', { guard: async ({ uri = '' }) => allowed.has(uri) }), doc('scoped', { scopes: ['s'] })],
  });
  const as = { id: 'ann' };
  expect((await listen({ resourceSubscriptions: ['scoped://1'] }, { as })).status).toBe(403);
  const stream = await listen({ resourceSubscriptions: ['doc://1', 'doc://2', 'doc://3'] }, { as });
  allowed.add('doc://3').delete('doc://1');
  for (const id of [1, 2, 3]) server.publish({ uri: `doc://${id}` });
  expect(await heardBy(stream)).toEqual([['doc://2']]);
  expect(stream.messages[0].params.notifications.resourceSubscriptions).toEqual(['doc://1', 'doc://2']);
});

test("a loader's changes reach those who may see them, and a reload that changes nothing is silent", async () => {
  let set: Capability[] = [];
  const { listen, heardBy, server } = await listening({ server: { auth, loaders: [{ name: 'l', load: () => set }] } });
  const streams = await Promise.all(
    ['boss', 'ann'].map((id) => listen({ toolsListChanged: true, resourcesListChanged: true }, { as: { id } })),
  );
  const secret = () => tool('secret', { guard: ({ principal }) => principal?.id === 'boss' });
  for (set of [[secret()], [secret()], [secret(), doc('new')], [doc('new')]]) await server.reload();
  expect(await heardBy(...streams)).toEqual([['tools', 'resources', 'tools'], ['resources']]);
});

test('a loaded capability whose guard changes is news to those who gain or lose it', async () => {
  let owner = 'ann';
  const only = (id: string) => [tool('same', { guard: ({ principal }) => principal?.id === id })];
  const { listen, heardBy, server } = await listening({
    server: { auth, loaders: [{ name: 'l', load: () => only(owner) }] },
  });
  const streams = await Promise.all(
    ['ann', 'bob', 'eve'].map((id) => listen({ toolsListChanged: true }, { as: { id } })),
  );
  owner = 'bob';
  await server.reload();
  expect(await heardBy(...streams)).toEqual([['tools'], ['tools'], []]);
});

test('a stream has no deadline, also under middleware, but ends when its principal expires', async () => {
  const { listen } = await listening({ server: { auth, use: [async (_, next) => next()] }, limits: { handlerMs: 20 } });
  const lasting = await listen({}, { as: { id: 'a', expiresAt: Number.MAX_SAFE_INTEGER } });
  // With the clock stopped, the principal cannot expire before its stream has opened.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const started = performance.now();
  const expiresAt = Date.now() + 100;
  const { ended, messages } = await listen({}, { as: { id: 'a', expiresAt } });
  await ended;
  expect(performance.now() - started).toBeGreaterThan(80);
  expect(messages.at(-1).result).toMatchObject({ _meta });
  expect(lasting.messages).toHaveLength(1);
});

test('streams and their URIs are capped, and a client that leaves frees its place', async () => {
  const { listen } = await listening({ limits: { subscriptions: 1, subscribedUris: 1 } });
  expect(await (await listen({ resourceSubscriptions: ['doc://1', 'doc://2'] })).ended).toContain(
    'limits.subscribedUris',
  );
  expect((await listen({}, { headers: { accept: 'application/json' } })).status).toBe(406);
  const client = new AbortController();
  await listen({}, { signal: client.signal });
  const refused = await listen({});
  expect({ status: refused.status, body: await refused.ended }).toEqual({
    status: 503,
    body: expect.stringContaining('limits.subscriptions'),
  });
  client.abort();
  await vi.waitFor(async () => expect((await listen({})).status).toBe(200), 20_000);
});

test('a stream that cannot keep up is ended, so that it misses no change silently', async () => {
  const { listen, server } = await listening({ limits: { backlogBytes: 1000 } });
  const { ended, messages } = await listen({ resourceSubscriptions: ['doc://1'] });
  for (let count = 0; count < 1000; count++) server.publish({ uri: 'doc://1' });
  await ended;
  expect(messages.length).toBeLessThan(1000);
  expect(messages.at(-1).result).toBeDefined();
});
