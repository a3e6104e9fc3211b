import { parseMessage, type RequestMessage } from '@plinth-mcp/envelope';
import { definePrompt, defineResource, provide, token } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { aborted, boot, gate, start, tool } from '../app.fixture.js';
import type { Middleware } from '../index.js';

const never = () => new Promise(() => {});

test('a request that never waits is answered before `serve` returns', async () => {
  const Db = token('db');
  const settings = { needs: { Db }, guard: () => true };
  const { server } = await boot({
    providers: [provide(Db, () => 1)],
    capabilities: [
      tool('t', settings),
      defineResource({ name: 'r', uri: 'x://r', read: () => '', ...settings }),
      definePrompt({ name: 't', get: () => '' }),
    ],
  });
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  for (const method of ['tools/call', 'prompts/get', 'resources/read', 'prompts/list', 'server/discover']) {
    const request = parseMessage({ jsonrpc: '2.0', id: 1, method, params: { name: 't', uri: 'x://r', _meta } });
    const reply = vi.fn();
    const caller = {
      transport: 'stdio',
      principal: undefined,
      http: undefined,
      exposed: false,
      streams: true,
    } as const;
    server.serve(request as RequestMessage, { ...caller, notify: vi.fn(), fail: vi.fn(), reply });
    expect(reply, method).toHaveBeenCalledOnce();
  }
});

test("a missed deadline names its limit and aborts the signal; a capability's own replaces the app's", async () => {
  const signals: AbortSignal[] = [];
  const run = (_: unknown, { signal }: { signal: AbortSignal }) => aborted(signal).then(() => signals.push(signal));
  const patient = tool('patient', {
    timeoutMs: 20_000,
    run: () => new Promise((resolve) => setTimeout(resolve, 60, 'done')),
  });
  const { call } = await start({
    capabilities: [tool('a', { run }), tool('b', { run, timeoutMs: 5 }), patient],
    limits: { handlerMs: 20 },
  });
  const [a, b, c] = await Promise.all([call('a'), call('b'), call('patient')]);
  expect(a.error).toEqual({ code: -32603, message: 'The request took longer than 20 ms (limits.handlerMs)' });
  expect(b.error.message).toBe('The request took longer than 5 ms (timeoutMs)');
  expect(c.text).toBe('done');
  expect(signals).toHaveLength(2);
});

test('middleware hears of a deadline or a disconnection although the handler never stops', async () => {
  const heard: string[] = [];
  const running = gate();
  const listening: Middleware = (_, next) => next().catch((error) => ({ length: heard.push(error.message) }));
  const { call } = await start({
    capabilities: [
      tool('timed', { run: never, timeoutMs: 5 }),
      tool('left', { run: () => Promise.resolve(running.open()).then(never) }),
    ],
    server: { use: [listening] },
    limits: { shutdownMs: 1 },
  });
  expect((await call('timed')).error.code).toBe(-32603);
  const client = new AbortController();
  const reply = call('left', {}, { signal: client.signal }).catch(() => {});
  await running.opened;
  client.abort();
  await reply;
  await vi.waitFor(() => expect(heard).toEqual([expect.stringContaining('5 ms'), 'The request was cancelled']), 20_000);
});

test('a handler does not start once its request is over, and a late failure still reaches the log', async () => {
  const late = gate<boolean>();
  const run = vi.fn();
  const { call, logs } = await start({
    capabilities: [
      tool('guarded', { run, guard: () => late.opened }),
      tool('failing', { run: () => late.opened.then(() => Promise.reject(new Error('late'))) }),
    ],
    limits: { handlerMs: 5 },
  });
  await Promise.all([call('guarded'), call('failing')]);
  late.open(true);
  await vi.waitFor(() => expect(logs.flatMap(({ err }) => err?.message ?? [])).toEqual(['late']), 20_000);
  expect(run).not.toHaveBeenCalled();
});

test('past the cap on requests in flight the answer is a quick 503, until places are free', async () => {
  const finish = gate();
  const run = vi.fn(() => finish.opened);
  const { call, open } = await start({
    capabilities: [tool('slow', { run })],
    limits: { requestsInFlight: 2 },
    server: { subscriptions: true },
  });
  await open('subscriptions/listen', { notifications: {} });
  const admitted = [call('slow'), call('slow')];
  await vi.waitFor(() => expect(run).toHaveBeenCalledTimes(2), 20_000);
  const { status, headers, error } = await call('slow');
  expect({ status, retryAfter: headers.get('retry-after') }).toEqual({ status: 503, retryAfter: '1' });
  expect(error.message).toContain('limits.requestsInFlight');
  finish.open();
  await Promise.all(admitted);
  expect((await call('slow')).status).toBe(200);
});

test('a handler that never ends gives its place back', async () => {
  const { call } = await start({
    capabilities: [tool('stuck', { run: never, timeoutMs: 5 }), tool('t')],
    limits: { requestsInFlight: 1, shutdownMs: 20 },
  });
  await call('stuck');
  await vi.waitFor(async () => expect((await call('t')).status).toBe(200), 20_000);
});
