import { MetaKey, PROTOCOL_VERSION } from '@plinth-mcp/envelope';
import type { Middleware } from '@plinth-mcp/server';
import { createFetchHandler } from '@plinth-mcp/transport/fetch';
import { expect, test } from 'vitest';
import { call, demoApp, initialize, request } from './bridged-app.fixture.js';
import { LATEST, serve } from './http.fixture.js';
import { bridge } from './index.js';

const ENVELOPE = { [MetaKey.version]: PROTOCOL_VERSION, [MetaKey.capabilities]: {} };

test('the handshake comes from discovery, with no session and no promise of changes', async () => {
  const { post } = await serve();
  const { result, headers } = await post(initialize('2025-06-18'), {});
  expect(result).toEqual({
    protocolVersion: '2025-06-18',
    capabilities: { tools: {}, prompts: {}, resources: {}, logging: {} },
    serverInfo: { name: 'demo', version: '1.0.0' },
    instructions: 'Be kind',
  });
  expect(headers.has('mcp-session-id')).toBe(false);
  expect((await post(initialize('2024-11-05'), {})).result.protocolVersion).toBe('2025-11-25');
  expect((await post({ jsonrpc: '2.0', method: 'notifications/initialized' })).status).toBe(202);
  expect((await post(request('ping'))).result).toEqual({});
});

test('the original app stays strict, and the bridged one is an app', async () => {
  const { app } = await demoApp();
  const send = async (served: typeof app) => {
    const headers = { 'content-type': 'application/json' };
    const body = JSON.stringify(initialize('2025-11-25'));
    return (await createFetchHandler(served)(new Request('http://localhost/mcp', { method: 'POST', headers, body })))
      .status;
  };
  const bridged = bridge(app);
  expect({ bridged: await send(bridged), original: await send(app) }).toEqual({ bridged: 200, original: 400 });
  expect(bridged.describe()).toEqual(app.describe());
  expect(bridged.servers.default.app).toBe(app.servers.default.app);
  expect(() => bridge(Promise.resolve(app) as never)).toThrow(/awaited/);
});

test('each caller is itself to auth, scopes, guards and middleware', async () => {
  const seen: string[] = [];
  const note: Middleware = ({ method, principal }, next) => {
    seen.push(`${principal?.id} ${method}`);
    return next();
  };
  const { post } = await serve({
    scopes: ['use'],
    use: [note],
    auth: ({ headers: { authorization: id } }) =>
      id ? { id, tenant: `${id}-co`, scopes: id === 'eve' ? [] : ['use'], claims: {} } : undefined,
  });
  const as = (authorization: string) => ({ ...LATEST, authorization });
  const anonymous = await post(request('ping'));
  expect({ status: anonymous.status, challenge: anonymous.headers.get('www-authenticate') }).toEqual({
    status: 401,
    challenge: expect.stringMatching(/^Bearer/),
  });
  expect((await post(initialize('2025-11-25'), as('eve'))).headers.get('www-authenticate')).toMatch(
    /insufficient_scope/,
  );
  expect((await post(call('whoami'), as('bob'), '?toolsets=a')).result.structuredContent).toEqual({
    id: 'bob',
    tenant: 'bob-co',
    revision: '2025-11-25',
    query: '?toolsets=a',
  });
  for (const [id, isAllowed] of [
    ['ann', true],
    ['bob', false],
  ] as const) {
    const { tools } = (await post(request('tools/list'), as(id))).result;
    expect({
      isListed: tools.some(({ name }: { name: string }) => name === 'secret'),
      isCalled: 'result' in (await post(call('secret'), as(id))).body,
    }).toEqual({ isListed: isAllowed, isCalled: isAllowed });
  }
  expect(seen.slice(0, 3)).toEqual(['eve server/discover', 'bob tools/call', 'ann tools/list']);
});

test('a current request keeps every check', async () => {
  const { post } = await serve();
  const current = { 'mcp-protocol-version': PROTOCOL_VERSION, 'mcp-method': 'tools/call', 'mcp-name': 'whoami' };
  const enveloped = call('whoami', { _meta: ENVELOPE });
  const codeOf = async (message: unknown, headers: Record<string, string>) =>
    (await post(message, headers)).error?.code;
  expect((await post(enveloped, current)).result.structuredContent.revision).toBe('current');
  expect({
    noHeaders: await codeOf(enveloped, {}),
    olderHeader: await codeOf(enveloped, { ...current, ...LATEST }),
    noEnvelope: await codeOf(call('whoami'), current),
    halfAnEnvelope: await codeOf(call('whoami', { _meta: { [MetaKey.capabilities]: {} } }), {}),
    noParamHeader: await codeOf(call('regional', { arguments: { region: 'eu' }, _meta: ENVELOPE }), {
      ...current,
      'mcp-name': 'regional',
    }),
    inBatch: await codeOf([enveloped], {}),
    unknownRevision: await codeOf(call('whoami'), { 'mcp-protocol-version': '2024-11-05' }),
  }).toEqual({
    noHeaders: -32020,
    olderHeader: -32020,
    noEnvelope: -32602,
    halfAnEnvelope: -32602,
    noParamHeader: -32020,
    inBatch: -32600,
    unknownRevision: -32022,
  });
});

test('an older request may leave routing headers out, but not contradict them', async () => {
  const { post } = await serve();
  const message = call('regional', { arguments: { region: 'eu' } });
  const statusWith = async (headers: object) => (await post(message, { ...LATEST, ...headers })).status;
  expect({
    none: await statusWith({}),
    truthful: await statusWith({ 'mcp-method': 'tools/call', 'mcp-name': 'regional', 'mcp-param-region': 'eu' }),
    method: await statusWith({ 'mcp-method': 'tools/list' }),
    name: await statusWith({ 'mcp-name': 'whoami' }),
    param: await statusWith({ 'mcp-param-region': 'us' }),
    inBatch: (await post([message], { 'mcp-name': 'whoami' })).body[0].error.code,
  }).toEqual({ none: 200, truthful: 200, method: 400, name: 400, param: 400, inBatch: -32020 });
});

test('a batch is answered as one, for 2025-03-26 only', async () => {
  const { post } = await serve();
  const notification = { jsonrpc: '2.0', method: 'notifications/initialized' };
  const batch = [call('refund', {}, 'a'), notification, request('ping', {}, 'b'), 7, initialize('2025-03-26')];
  expect((await post(batch, {})).body).toMatchObject([
    { id: 'a', result: { isError: true } },
    { id: 'b', result: {} },
    { id: null, error: { code: -32600 } },
    { id: 0, error: { code: -32600 } },
  ]);
  expect({
    onlyNotifications: (await post([notification], {})).status,
    empty: (await post([], {})).status,
    tooLong: (await post(Array(101).fill(notification), {})).error.message,
    laterRevision: (await post(batch)).status,
  }).toEqual({ onlyNotifications: 202, empty: 400, tooLong: expect.stringContaining('100'), laterRevision: 400 });
});

test('whatever a message looks like, it gets an answer that is no internal error', async () => {
  const { app } = await demoApp();
  const handler = createFetchHandler(bridge(app));
  let seed = 12;
  const pick = <T>(options: readonly T[]) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return options[seed % options.length] as T;
  };
  const junk = () =>
    pick([undefined, null, 0, 1.5, '', 'names', '2025-06-18', true, [], [null], {}, { progressToken: {} }]);
  const methods = ['initialize', 'ping', 'tools/call', 'tools/list', 'logging/setLevel', 'resources/read', '__proto__'];
  const members = ['name', 'uri', 'level', 'cursor', '_meta', 'protocolVersion', 'capabilities', 'clientInfo'];
  const message = () => ({
    jsonrpc: '2.0',
    id: pick([1, 'a', junk()]),
    method: pick([...methods, junk()]),
    params: pick([junk(), Object.fromEntries(members.map((member) => [member, junk()]))]),
  });
  for (let count = 0; count < 400; count++) {
    const body = JSON.stringify(pick([message(), message(), [message(), junk()]]));
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    expect(await (await handler(new Request('http://localhost/mcp', init))).text(), body).not.toContain('-32603');
  }
});
