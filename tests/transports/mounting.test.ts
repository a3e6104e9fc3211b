import { once } from 'node:events';
import { connect, createServer as createHttp2Server } from 'node:http2';
import { json, text } from 'node:stream/consumers';
import type { HttpInfo } from '@plinth-mcp/envelope/contract';
import { createFetchHandler } from '@plinth-mcp/transport/fetch';
import { createListener } from '@plinth-mcp/transport/node';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { createTestApp } from './app.fixture.js';
import { listenOn, ownServer } from './hosts.fixture.js';
import { dial, get, onWire, post } from './http.fixture.js';
import { call, followed, headersOf, type Loose } from './messages.fixture.js';
import { expectError, serve, until } from './serve.fixture.js';

const ping = call('ping');
const { app } = await createTestApp();
const listener = createListener(app);

async function mount(host: Parameters<typeof listenOn>[0]) {
  const { url, close } = await listenOn(host);
  onTestFinished(close);
  return url;
}

/** An app whose `auth` lets everyone in and records what it was given. */
async function watchedApp() {
  const seen: HttpInfo[] = [];
  const auth = (facts: HttpInfo) => ({ id: `caller ${seen.push(facts)}`, scopes: [], claims: {} });
  return { seen, server: (await createTestApp({ server: { auth } })).app.servers.default };
}

const webRequest = (message: Loose, init?: RequestInit) =>
  new Request('http://localhost/mcp', {
    method: 'POST',
    headers: headersOf(message),
    body: JSON.stringify(message),
    ...init,
  });

test.each<[string, object, { accept?: string }]>([
  ['a small call', ping, {}],
  ['a slow call', call('wait', { ms: 5 }), {}],
  ['a large call', call('echo', { text: 'x'.repeat(200_000) }), {}],
  ['a refused call', ping, { accept: 'text/html' }],
])("the host's own events fire for %s, on a connection that stays open", async (_, message, headers) => {
  const fired = new Set<string>();
  const url = await mount((request, response) => {
    for (const event of ['end', 'close']) request.on(event, () => fired.add(`request ${event}`));
    for (const event of ['finish', 'close']) response.on(event, () => fired.add(`response ${event}`));
    listener(request, response);
  });
  const { socket } = await dial(url);
  socket.write(onWire(message).replace(/accept: .*/, (line) => (headers.accept ? `accept: ${headers.accept}` : line)));
  await until(() =>
    expect([...fired].sort()).toEqual(['request close', 'request end', 'response close', 'response finish']),
  );
});

test('a host may have paused the request, or set its encoding', async () => {
  const url = await mount((request, response) => listener(request.pause().setEncoding('utf8'), response));
  for (const text of ['plain', 'é'.repeat(100_000)]) expect((await post(url, call('echo', { text }))).text).toBe(text);
});

test('a host that has used the body up is told so at once', async () => {
  const url = await mount((request, response) => void text(request).then(() => listener(request, response)));
  expectError(await post(url, ping), 500, -32600, 'did not pass it on');
  const used = webRequest(ping);
  await used.text();
  expect((await createFetchHandler(app)(used)).status).toBe(500);
});

test('a host that has answered in the meantime is left alone', async () => {
  const { app, events } = await createTestApp();
  const listener = createListener(app);
  const url = await mount((request, response) => {
    listener(request, response);
    void until(() => expect(events).toContain('started')).then(() => response.writeHead(504).end('late'));
  });
  expect(await post(url, call('wait', { ms: 60_000 }))).toMatchObject({ status: 504, body: 'late' });
  await until(() => expect(events).toContain('disposed cancelled'));
});

test('Express keeps its other routes and its headers, and one server goes under any path', async () => {
  const { server, seen } = await watchedApp();
  const host = express().use('/v2/tools', createListener(server)).use(listener);
  const url = await mount(host.get('/about', (_, response) => void response.send('about')));
  expect((await get(url, '/about')).body).toBe('about');
  expect((await get(url, '/healthz')).status).toBe(404);
  const answer = await post(new URL('/v2/tools', url).href, ping);
  expect(answer).toMatchObject({ text: 'pong', headers: { 'x-powered-by': 'Express' } });
  expect(seen[0]).toMatchObject({ url: { pathname: '/v2/tools' }, context: { baseUrl: '/v2/tools' } });
});

test('a path cannot change the host of the URL that auth sees', async () => {
  const { server, seen } = await watchedApp();
  const { socket } = await dial(await mount(createListener(server)));
  socket.write(onWire(ping, undefined, '//other.test/mcp') + onWire(ping, undefined, '//'));
  await until(() => expect(seen.map(({ url }) => url.host)).toEqual(['localhost', 'localhost']));
});

test('the listener serves HTTP/2', async () => {
  const server = createHttp2Server(listener as never).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const session = connect(`http://127.0.0.1:${(server.address() as Loose).port}`);
  onTestFinished(() => session.close(() => server.close()));
  const message = call('wait', { ms: 1 });
  const stream = session.request({ ':method': 'POST', ':path': '/mcp', ...headersOf(message) });
  expect(await json(stream.end(JSON.stringify(message)))).toMatchObject({
    result: { content: [{ text: 'waited 1' }] },
  });
});

test('the fetch handler passes its context and the address on', async () => {
  const { server, seen } = await watchedApp();
  const handler = createFetchHandler<{ peer: string }>(server, { addressOf: (_, context) => context.peer });
  expect((await handler(webRequest(ping), { peer: '192.0.2.1' })).status).toBe(200);
  expect(seen[0]).toMatchObject({ address: '192.0.2.1', context: { peer: '192.0.2.1' } });
});

test("the fetch handler cancels on the request's signal, and on the response's body", async () => {
  const { app, events } = await createTestApp();
  const handler = createFetchHandler(app);
  const client = new AbortController();
  const response = handler(webRequest(call('wait', { ms: 60_000 }), { signal: client.signal }));
  await until(() => expect(events).toContain('started'));
  client.abort();
  await response;
  await (await handler(webRequest(followed('wait', { ms: 60_000 })))).body?.cancel();
  await until(() => expect(events.filter((event) => event === 'disposed cancelled')).toHaveLength(2));
});

test('serveHttp binds loopback, answers other paths with 404, and has health endpoints', async () => {
  const { url } = await serve(ownServer);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expectError(await post(`${url}x`, ping), 404, -32600, 'path');
  expect((await get(url, '/readyz')).status).toBe(200);
  const moved = await serve(ownServer, {}, { health: { live: '/up', ready: '/ok' } });
  expect({
    movedPath: (await get(moved.url, '/up')).status,
    defaultPath: (await get(moved.url, '/healthz')).status,
  }).toEqual({ movedPath: 200, defaultPath: 404 });
});

test.each([
  [{ publicUrl: 'example.test' }, 'publicUrl'],
  [{ allowedHosts: ['https://example.test'] }, 'allowedHosts'],
  [{ allowedOrigins: ['example.test:80'] }, 'allowedOrigins'],
  [{ parsedBytes: Number.NaN }, 'parsedBytes'],
  [{ replyBytes: 0 }, 'replyBytes'],
  [{ keepAliveMs: 0 }, 'keepAliveMs'],
])('the wrong option %o is named at once', (options, name) => {
  expect(() => createListener(app, options)).toThrow(name);
});
