import { provide, token } from '@plinth-mcp/registry';
import { expect, onTestFinished, test, vi } from 'vitest';
import { aborted, boot, gate, start, tool } from '../app.fixture.js';

const A = token<string>('a');
const B = token<string>('b');
const never = () => new Promise<never>(() => {});

test('an app starts and closes in order, once, and lets a running call finish', async () => {
  const events: string[] = [];
  const note = (event: string) => () => String(events.push(event));
  const [running, finish] = [gate(), gate()];
  const { app, call } = await start({
    capabilities: [
      tool('slow', {
        run: () =>
          Promise.resolve(running.open())
            .then(() => finish.opened)
            .then(note('call ends')),
      }),
    ],
    providers: [provide(A, { create: note('create'), dispose: note('dispose') })],
    server: {
      loaders: [{ name: 'l', load: () => (note('load')() ? [] : []), watch: () => note('unwatch') }],
      use: [{ name: 'e', attach: () => ({ start: note('start'), drain: note('drain'), stop: note('stop') }) }],
    },
  });
  const slow = call('slow');
  await running.opened;
  const closed = Promise.all([app.close(), app.close()]);
  expect(await app.ready()).toBe(false);
  expect(await call('slow')).toMatchObject({ status: 503, error: { message: 'The server is shutting down' } });
  finish.open();
  await closed;
  expect((await slow).result).toBeDefined();
  expect(events).toEqual(['create', 'load', 'start', 'unwatch', 'drain', 'call ends', 'stop', 'dispose']);
});

test('a call that outlasts limits.shutdownMs is aborted, and its client is told', async () => {
  const running = gate<AbortSignal>();
  const slow = tool('slow', {
    run: (_, { signal }) => Promise.resolve(running.open(signal)).then(() => aborted(signal)),
  });
  const { app, call } = await start({ capabilities: [slow], limits: { shutdownMs: 20 } });
  const reply = call('slow');
  const signal = await running.opened;
  await app.close();
  expect(signal.aborted).toBe(true);
  expect(await reply).toMatchObject({ status: 503, error: { message: 'The server is shutting down' } });
});

test('steps that throw, hang or are missing do not keep the others from closing', async () => {
  const dispose = vi.fn();
  const { app, logs } = await boot({
    providers: [
      provide(A, { create: () => 'a', dispose }),
      provide(B, { create: () => 'b', dispose: () => Promise.reject(new Error('b')) }),
    ],
    server: {
      use: [{ name: 'e', attach: () => ({ drain: never, stop: () => Promise.reject('stop') }) }],
      subscriptions: { source: (() => {}) as never },
    },
  });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  await Promise.all([app.close(), vi.runAllTimersAsync()]);
  expect(dispose).toHaveBeenCalledOnce();
  expect(logs.map(({ err }) => err?.message ?? err)).toEqual([
    expect.stringContaining('limits.shutdownMs'),
    'stop',
    'b',
  ]);
});

test('a start that fails gives its own error, and disposes of what was open', async () => {
  const dispose = vi.fn();
  const first = provide(A, { create: () => 'a', dispose });
  const fail = () => Promise.reject(new Error('no database'));
  await expect(boot({ providers: [first, provide(B, fail)] })).rejects.toThrow('no database');
  await expect(
    boot({ providers: [first], server: { use: [{ name: 'e', attach: () => ({ start: fail }) }] } }),
  ).rejects.toThrow('no database');
  expect(dispose).toHaveBeenCalledTimes(2);
});

test('readiness follows the providers, and a check that throws or hangs says no', async () => {
  const ready = vi.fn<() => Promise<boolean>>();
  const { app } = await boot({ providers: [provide(A, { create: () => 'a', ready })] });
  ready
    .mockResolvedValueOnce(true)
    .mockResolvedValueOnce(false)
    .mockRejectedValueOnce('down')
    .mockImplementationOnce(never);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const answers = Promise.all([app.ready(), app.ready(), app.ready(), app.ready()]);
  await vi.runAllTimersAsync();
  expect(await answers).toEqual([true, false, false, false]);
});
