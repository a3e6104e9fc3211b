import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AppOptions } from '@plinth-mcp/server';
import { type ServeOptions, serveHttp } from '@plinth-mcp/transport/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTestApp } from './app.fixture.js';
import { collect, dial, get, onWire, open, post } from './http.fixture.js';
import { call, followed, listen } from './messages.fixture.js';
import { expectError, until } from './serve.fixture.js';

const LARGE = 20_000_000;

async function start(limits: AppOptions['limits'], options?: ServeOptions) {
  const made = await createTestApp({ limits });
  return { ...made, ...(await serveHttp(made.app, { port: 0, signals: false, ...options })) };
}

test('close finishes calls, ends streams, stops accepting and leaves the app open', async () => {
  const { url, close, app } = await start({ shutdownMs: 60_000 });
  const stream = await open(url, listen()).response;
  const slow = await open(url, followed('wait', { ms: 50 })).response;
  await Promise.all([close(), close()]);
  expect((await collect(stream)).result.resultType).toBe('complete');
  expect((await collect(slow)).text).toBe('waited 50');
  await expect(post(url, call('ping'))).rejects.toThrow('ECONNREFUSED');
  expect(await app.ready()).toBe(true);
});

test('a call that outlasts the deadline is aborted, and its client is told', async () => {
  const { url, close, events } = await start({ shutdownMs: 30 });
  const answer = post(url, call('wait', { ms: 60_000 }));
  await until(() => expect(events).toContain('started'));
  await close();
  expectError(await answer, 503, -31503, 'limits.shutdownMs');
  expect(events).toContain('disposed cancelled');
});

test('idle and unused connections do not hold close up', async () => {
  const { url, close } = await start({ shutdownMs: 60_000 });
  const [idle, unused] = [await dial(url), await dial(url)];
  idle.socket.write(onWire(call('ping')));
  await until(() => expect(idle.received()).toContain('pong'));
  await Promise.all([close(), idle.closed, unused.closed]);
  expect(unused.received()).toBe('');
});

test('an idle connection stays open for longer than balancers keep theirs, or for idleMs', async () => {
  const [usual, brief] = [await start({}), await start({}, { idleMs: 20 })];
  expect((await post(usual.url, call('ping'))).headers['keep-alive']).toBe('timeout=620');
  const { socket, received, closed } = await dial(brief.url);
  socket.write(onWire(call('ping')));
  await closed;
  expect(received()).toContain('pong');
  await expect(start({}, { idleMs: Number.NaN })).rejects.toThrow('idleMs');
  await Promise.all([usual.close(), brief.close()]);
});

test("close leaves a proxy's idle connection open for its next request", async () => {
  const forwarded = onWire(call('ping')).replace('\r\n', '\r\nx-forwarded-for: 192.0.2.1\r\n');
  const { url, close } = await start({ shutdownMs: 60_000 });
  const { socket, received, closed } = await dial(url);
  socket.write(forwarded);
  await until(() => expect(received()).toContain('pong'));
  const closing = close();
  await sleep(400);
  socket.write(forwarded);
  await Promise.all([closing, closed]);
  expect(received()).toMatch(/pong.*connection: close.*pong/is);
});

test('a request that is half sent at close is served, and a stream that it opens ends', async () => {
  const { url, close } = await start({ shutdownMs: 60_000 });
  const { socket, received, closed } = await dial(url);
  await new Promise((resolve) => socket.write(onWire(listen()).slice(0, 20), resolve));
  const closing = close();
  await sleep(250);
  socket.write(onWire(listen()).slice(20));
  await Promise.all([closing, closed]);
  expect(received()).toMatch(/connection: close.*acknowledged.*"resultType":"complete"/is);
});

test('connections that are still waiting to be accepted at close are served', async () => {
  const { url, close } = await start({ shutdownMs: 60_000 });
  const answers = Array.from({ length: 100 }, () => post(url, call('ping')));
  await close();
  for (const { text } of await Promise.all(answers)) expect(text).toBe('pong');
});

test('a slow reader gets the whole of a reply that was written before close', async () => {
  const { url, close } = await start({ shutdownMs: 60_000 });
  const response = await open(url, call('fill', { bytes: LARGE })).response;
  const closing = close();
  await sleep(350);
  expect((await collect(response)).text).toHaveLength(LARGE);
  await closing;
});

test('a client that never reads loses its connection', async () => {
  const { url, close } = await start({ receiveMs: 100, shutdownMs: 60_000 });
  // The short limit also applies to the request, which a busy machine may send too slowly.
  const response = await until(async () => {
    const response = await open(url, call('fill', { bytes: LARGE })).response;
    expect(response.statusCode).toBe(200);
    return response;
  });
  await close();
  await expect(collect(response)).rejects.toThrow('aborted');
});

test('a client that never finishes its headers gets 408', async () => {
  const { url, close } = await start({ receiveMs: 50 });
  const { socket, received, closed } = await dial(url);
  socket.write('POST /mcp HTTP/1.1\r\nhost: local');
  await closed;
  expect(received()).toMatch(/^HTTP\/1.1 408/);
  await close();
});

test('during drainDelayMs readiness says no, and calls are served on connections that then close', async () => {
  const { url, close } = await start({}, { drainDelayMs: 60_000 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const closing = close();
  const [ready, answer] = await Promise.all([
    get(url, '/readyz'),
    post(url, call('ping'), { agent: new Agent({ keepAlive: true }) }),
  ]);
  expect({ readiness: ready.status, text: answer.text, connection: answer.headers.connection }).toEqual({
    readiness: 503,
    text: 'pong',
    connection: 'close',
  });
  await vi.advanceTimersByTimeAsync(60_000);
  await closing;
});

test('a port that is taken is an error', async () => {
  const { app, port, close } = await start({});
  await expect(serveHttp(app, { port })).rejects.toThrow('EADDRINUSE');
  await close();
});
