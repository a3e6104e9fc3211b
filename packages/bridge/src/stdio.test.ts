import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { MetaKey, PROTOCOL_VERSION } from '@plinth-mcp/envelope';
import { serveStdio } from '@plinth-mcp/transport/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { call, demoApp, initialize, request } from './bridged-app.fixture.js';
import { bridge } from './index.js';

const notification = (name: string, params?: object) => ({ jsonrpc: '2.0', method: `notifications/${name}`, params });
const ACCEPT = { action: 'accept', content: { speed: 'now' } };

async function connect(revision = '2025-11-25', capabilities: object = { elicitation: {} }, limits = {}) {
  const { app, events } = await demoApp({}, limits);
  const streams = { input: new PassThrough(), output: new PassThrough() };
  const principal = { id: 'ann', tenant: 'acme', scopes: [], claims: {} };
  const serving = serveStdio(bridge(app.servers.default), { streams, principal });
  onTestFinished(() => serving.close());
  const lines = createInterface(streams.output)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const write = (message: unknown) => streams.input.write(`${JSON.stringify(message)}\n`);
  const send = (message: unknown) => {
    write(message);
    return next();
  };
  const handshake = await send(initialize(revision, capabilities));
  write(notification('initialized'));
  // By the answer to this, the bridge is listening for changes.
  await send(request('ping'));
  return { server: app.servers.default, events, serving, handshake, next, write, send };
}

test('requests have the identity and the capabilities of the handshake, but never tasks', async () => {
  const extensions = { 'io.modelcontextprotocol/tasks': {}, 'com.example/colour': {} };
  const { send } = await connect('2025-06-18', { extensions });
  expect((await send(call('whoami'))).result.structuredContent).toEqual({
    id: 'ann',
    tenant: 'acme',
    revision: '2025-06-18',
    client: 'old',
    extensions: { 'com.example/colour': {} },
  });
  const _meta = { [MetaKey.version]: PROTOCOL_VERSION, [MetaKey.capabilities]: {} };
  expect((await send(call('whoami', { _meta }))).result.structuredContent.revision).toBe('current');
});

test('a question is a request to the client, and progress never goes back', async () => {
  const { send, next, events } = await connect();
  expect((await send(call('refund', { _meta: { progressToken: 'p' } }))).params).toEqual({
    progressToken: 'p',
    progress: 1,
  });
  const question = await next();
  expect(question).toMatchObject({ method: 'elicitation/create', params: { mode: 'form', message: 'Refund?' } });
  expect((await send({ jsonrpc: '2.0', id: question.id, result: ACCEPT })).params.progress).toBe(2);
  expect(await next()).toMatchObject({ id: 1, result: { content: [{ text: 'accept' }] } });
  expect(events).toEqual(['refund accept']);
});

test('questions take the form of their revision', async () => {
  const older = await connect('2025-06-18');
  expect((await older.send(call('refund'))).params.requestedSchema.properties.speed).toEqual({
    type: 'string',
    enum: ['now', 'later'],
    enumNames: ['Now', 'Later'],
  });
  expect((await older.send(call('choose', {}, 2))).result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/several choices/) }],
  });
  const latest = await connect('2025-11-25', { elicitation: { url: {} } });
  expect((await latest.send(call('visit'))).params).toMatchObject({ mode: 'url', elicitationId: expect.any(String) });
});

test('no answer is assumed', async () => {
  const stopped = (cause: RegExp) => ({
    id: 1,
    result: { isError: true, content: [{ text: expect.stringMatching(cause) }] },
  });

  const unable = await connect('2025-11-25', {});
  expect(await unable.send(call('refund'))).toMatchObject(stopped(/elicitation/));

  const failing = await connect();
  const { id } = await failing.send(call('refund'));
  expect(await failing.send({ jsonrpc: '2.0', id, error: { code: -1, message: 'No screen' } })).toMatchObject(
    stopped(/No screen/),
  );

  const silent = await connect('2025-11-25', { elicitation: {} }, { stateTtlMs: 20 });
  const question = await silent.send(call('refund'));
  expect(await silent.next()).toEqual(notification('cancelled', { requestId: question.id }));
  expect(await silent.next()).toMatchObject(stopped(/stateTtlMs/));

  const leaving = await connect();
  await leaving.send(call('refund'));
  await leaving.serving.close();
  await leaving.next();
  expect(await leaving.next()).toMatchObject(stopped(/closing/));

  expect([unable, failing, silent, leaving].flatMap(({ events }) => events)).toEqual([]);
});

test('cancelling a call aborts its handler or withdraws its question', async () => {
  const { send, write, events } = await connect();
  await send(call('wait', { _meta: { progressToken: 1 } }, 'slow'));
  write(notification('cancelled', { requestId: 'slow' }));
  await expect.poll(() => events).toEqual(['aborted']);

  const question = await send(call('refund', {}, 'asking'));
  expect(await send(notification('cancelled', { requestId: 'asking' }))).toEqual(
    notification('cancelled', { requestId: question.id }),
  );
  write({ jsonrpc: '2.0', id: question.id, result: ACCEPT });
  expect({ next: (await send(request('ping', {}, 'last'))).id, events }).toEqual({ next: 'last', events: ['aborted'] });
});

test('a batch is answered without its cancelled member', async () => {
  const { send } = await connect('2025-03-26');
  await send([call('wait', { _meta: { progressToken: 1 } }, 'slow'), request('ping', {}, 'quick')]);
  expect(await send([notification('cancelled', { requestId: 'slow' })])).toEqual([
    { jsonrpc: '2.0', id: 'quick', result: {} },
  ]);
});

test("the client hears of its own tenant's changes", async () => {
  const { server, handshake, send, next } = await connect();
  expect(handshake.result.capabilities.resources).toEqual({ listChanged: true, subscribe: true });
  expect((await send(request('resources/subscribe', { uri: 'none://x' }))).error.code).toBe(-32002);
  expect((await send(request('resources/subscribe', { uri: 'stock://tea' }))).result).toEqual({});

  server.publish({ list: 'prompts', tenant: 'other' });
  server.publish({ uri: 'stock://tea', tenant: 'acme' });
  expect(await next()).toEqual(notification('resources/updated', { uri: 'stock://tea' }));

  await send(request('resources/unsubscribe', { uri: 'stock://tea' }));
  server.publish({ uri: 'stock://tea' });
  server.publish({ list: 'tools' });
  expect(await next()).toEqual(notification('tools/list_changed', {}));
});

test('after changes may have been missed, the client is told to look again and goes on hearing', async () => {
  const { server, next } = await connect();
  server.publish({ missed: true });
  const methods = [await next(), await next(), await next()].map(({ method }) => method);
  expect(methods).toEqual(['tools', 'prompts', 'resources'].map((list) => `notifications/${list}/list_changed`));
  server.publish({ list: 'prompts' });
  expect((await next()).method).toBe('notifications/prompts/list_changed');
});

test('log messages follow the level that the client has set', async () => {
  const { send, next } = await connect();
  expect((await send(call('chatter'))).params.data).toBe('trouble');
  await next();
  await send(request('logging/setLevel', { level: 'debug' }));
  expect((await send(call('chatter'))).params.data).toBe('detail');
});
