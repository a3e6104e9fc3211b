import { defineTrait, ToolError } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { auth, boot, info, start, tool } from '../app.fixture.js';
import type { Extension, Hooks, Middleware, Observer, Refusal } from '../index.js';

const extension = (hooks: Hooks, name = 'e'): Extension => ({ name, attach: () => hooks });
const tick = () => new Promise((resolve) => setTimeout(resolve, 5));
const confirm = { message: 'Sure?', schema: z.object({}) };

test('middleware runs in order, the outermost first, and sees what the access policy refuses', async () => {
  const events: string[] = [];
  const noting =
    (name: string): Middleware =>
    ({ capability, principal, http, server }, next) => {
      events.push(`${name} ${server} ${capability?.name} ${principal?.id} ${http?.url.search}`);
      return next().finally(() => events.push(`/${name}`));
    };
  const use = [noting('a'), extension({ middleware: noting('b'), outermost: true })];
  const { call } = await start({ capabilities: [tool('t', { guard: () => false })], server: { auth, use } });
  expect((await call('t', {}, { as: { id: 'ann' }, query: '?q' })).error.code).toBe(-32602);
  expect(events).toEqual(['b default t ann ?q', 'a default t ann ?q', '/a', '/b']);
});

test("a changed copy of a result is sent with the central members, and reaches no other caller's", async () => {
  const use: Middleware[] = [
    async ({ params }, next) => (params.empty ? { ...(await next()), tools: [], _meta: { mine: 1 } } : next()),
  ];
  const { rpc, toolNames } = await start({ capabilities: [tool('t')], server: { use } });
  expect((await rpc('tools/list', { empty: true })).result).toEqual({
    tools: [],
    ttlMs: 0,
    cacheScope: 'private',
    resultType: 'complete',
    _meta: { mine: 1, 'io.modelcontextprotocol/serverInfo': info },
  });
  expect(await toolNames()).toEqual(['t']);
});

test.each<[string, Middleware]>([
  ['changes a stored result in place', async (_, next) => ({ popped: ((await next()).tools as unknown[]).pop() })],
  ['forgets to return', (_, next) => void next() as never],
  ['returns what is not JSON', () => ({ n: 1n })],
  ['throws', () => Promise.reject('no')],
])('middleware that %s fails that request', async (_, middleware) => {
  const { rpc, logs } = await start({ capabilities: [tool('t')], server: { use: [middleware] } });
  expect((await rpc('tools/list')).error.code).toBe(-32603);
  expect(logs).toHaveLength(1);
});

test("middleware may await `next` late, and freezes none of the app's own data", async () => {
  const items = [{ n: 1 }];
  const late: Middleware = (_, next) => {
    const result = next();
    return tick().then(() => result);
  };
  const { rpc } = await start({ server: { use: [late], handlers: { 'my/items': () => ({ items }) } } });
  expect((await rpc('nothing')).status).toBe(404);
  expect((await rpc('my/items')).result.items).toEqual(items);
  expect({ list: Object.isFrozen(items), item: Object.isFrozen(items[0]) }).toEqual({ list: false, item: false });
});

test('an observer hears how requests end, holds their answers back, and cannot answer for a hidden tool', async () => {
  const heard: string[] = [];
  const observer: Observer = (request, proceed) =>
    request.params.name === 'hidden'
      ? ({ content: [] } as never)
      : proceed((end) => tick().then(() => heard.push('error' in end ? 'error' : 'result')));
  const { call } = await start({
    capabilities: [tool('t'), tool('hidden', { guard: () => false })],
    server: { use: [extension({ observer })] },
  });
  await call('t');
  await call('unknown');
  expect({ heard, hidden: (await call('hidden')).error.code }).toEqual({ heard: ['result', 'error'], hidden: -32602 });
});

test('middleware may retry a handler that has steps', async () => {
  const flaky = vi.fn().mockRejectedValueOnce(new Error('deadlock')).mockResolvedValue('done');
  const { call } = await start({
    capabilities: [tool('t', { run: (_, call) => call.once('step', () => 1).then(flaky) })],
    server: { use: [(_, next) => next().catch(next)] },
  });
  expect((await call('t')).text).toBe('done');
});

test('a ToolError from middleware or a request handler is answered as one from a tool', async () => {
  const refuse = () => Promise.reject(new ToolError('Closed today'));
  const outer = vi.fn<Middleware>((_, next) => next());
  const inner: Middleware = ({ method }, next) => (method === 'tools/call' ? refuse() : next());
  const { call, rpc } = await start({ server: { use: [outer, inner], handlers: { 'my/method': refuse } } });
  expect((await call('t')).text).toBe('Closed today');
  expect(outer.mock.settledResults[0]?.value).toMatchObject({ isError: true });
  expect((await rpc('my/method')).error).toEqual({ code: -32602, message: 'Closed today' });
});

test('request handlers add methods, and wrap or stand in for built-in ones', async () => {
  const { rpc, call } = await start({
    capabilities: [tool('t')],
    server: {
      handlers: {
        'jobs/get': { nameParam: 'jobId', handle: ({ params }) => ({ resultType: 'job', jobId: params.jobId }) },
        'tools/call': ({ capability }, builtIn) =>
          capability ? builtIn() : { content: [{ type: 'text', text: 'fallback' }] },
      },
    },
  });
  expect((await rpc('jobs/get', { jobId: 'j' }, { headers: { 'mcp-name': 'j' } })).result).toMatchObject({
    resultType: 'job',
    jobId: 'j',
  });
  expect((await rpc('jobs/get', { jobId: 'j' }, { headers: { 'mcp-name': 'k' } })).error.code).toBe(-32020);
  expect({ known: (await call('t')).text, unknown: (await call('other')).text }).toEqual({
    known: 't',
    unknown: 'fallback',
  });
});

test('an extension adds capabilities, narrows lists without barring use, and checks the whole set', async () => {
  const Quiet = defineTrait<boolean>({ extension: 'e' });
  const use = [extension({ capabilities: [tool('own')], listed: () => (capability) => !Quiet.read(capability) })];
  const { toolNames, call } = await start({
    capabilities: [tool('quiet', { traits: [Quiet.create(true)] })],
    server: { use },
  });
  expect(await toolNames()).toEqual(['own']);
  expect((await call('quiet')).text).toBe('quiet');
  const check: Hooks['check'] = (all) =>
    all.map(({ name }) => ({ code: 'mine', culprit: name, message: 'is unwanted', fix: '' }));
  await expect(boot({ capabilities: [tool('t')], server: { use: [extension({ check })] } })).rejects.toThrow(
    '[mine] t is unwanted',
  );
});

test("beforeHandler runs after validation, and may answer or suspend in the handler's place", async () => {
  const run = vi.fn();
  const beforeHandler: Hooks['beforeHandler'] = (request) =>
    request.capability?.name === 'cached'
      ? { content: [] }
      : request.suspend(({ flowId }) => ({ resultType: 'later', flowId }));
  const { call } = await start({
    capabilities: [tool('cached', { run }), tool('slow', { run })],
    server: { use: [extension({ beforeHandler })] },
  });
  expect((await call('cached', { wrong: 1 })).result.isError).toBe(true);
  expect((await call('cached')).result.content).toEqual([]);
  expect((await call('slow')).result).toMatchObject({ resultType: 'later', flowId: expect.any(String) });
  expect(run).not.toHaveBeenCalled();
});

test('beforeHandler may ask, and the handler waits for the answer even if the hook catches', async () => {
  const run = vi.fn(() => 'ran');
  const beforeHandler: Hooks['beforeHandler'] = (_, call) =>
    call.ask('sure', confirm).then(
      () => undefined,
      () => undefined,
    );
  const { rpc } = await start({ capabilities: [tool('t', { run })], server: { use: [extension({ beforeHandler })] } });
  const { requestState } = (await rpc('tools/call', { name: 't' })).result;
  expect(run).not.toHaveBeenCalled();
  expect(
    (await rpc('tools/call', { name: 't', requestState, inputResponses: { sure: { action: 'accept' } } })).text,
  ).toBe('ran');
});

test('refusals before the middleware are observed, even after a hook that fails', async () => {
  const heard: Refusal[] = [];
  const use = [
    extension({ onRefusal: () => Promise.reject(new Error('hook')) }),
    extension({ onRefusal: (refusal) => heard.push(refusal) }),
  ];
  const { rpc, logs } = await start({ server: { auth, use } });
  await rpc('tools/list');
  await rpc('tools/list', {}, { as: { id: 'a' }, meta: { 'io.modelcontextprotocol/protocolVersion': 'old' } });
  expect(heard).toMatchObject([
    { error: { status: 401 }, request: undefined },
    { error: { code: -32022 }, principal: { id: 'a' }, request: { method: 'tools/list' } },
  ]);
  expect(logs.map(({ err }) => err?.message)).toEqual(['hook', 'hook']);
});
