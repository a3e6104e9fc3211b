import { expect, test } from 'vitest';
import { gate, start, tool } from '../app.fixture.js';

const counting = tool('count', {
  run(_, { progress }) {
    for (const value of [0, 0, 0.5, Number.NaN, 0.2]) progress({ progress: value, total: 2 });
    progress({ progress: 2, total: Number.POSITIVE_INFINITY, message: 'two\nlines' });
  },
});

test('progress carries its token, only ever rises, and turns the reply into a stream', async () => {
  const { call } = await start({ capabilities: [counting] });
  const { notifications, headers, result } = await call('count', {}, { meta: { progressToken: 0 } });
  expect(headers.get('content-type')).toContain('text/event-stream');
  expect(result.resultType).toBe('complete');
  expect(notifications).toEqual(
    [
      { progress: 0, total: 2 },
      { progress: 0.5, total: 2 },
      { progress: 2, message: 'two\nlines' },
    ].map((params) => ({ jsonrpc: '2.0', method: 'notifications/progress', params: { progressToken: 0, ...params } })),
  );
});

test('without a token, or for a client that takes only JSON, the reply is one body', async () => {
  const { call } = await start({ capabilities: [counting] });
  for (const how of [{}, { meta: { progressToken: 't' }, headers: { accept: 'application/json' } }]) {
    expect((await call('count', {}, how)).headers.get('content-type')).toBe('application/json');
  }
});

test('progress stops with the result', async () => {
  const reports: (() => void)[] = [];
  const { server } = await start({
    capabilities: [tool('t', { run: (_, call) => reports.push(() => call.progress({ progress: 1 })) })],
  });
  const heard: unknown[] = [];
  await server.dispatch('tools/call', { name: 't' }, { onProgress: (progress) => heard.push(progress) });
  reports[0]?.();
  expect({ runs: reports.length, heard }).toEqual({ runs: 1, heard: [] });
});

const talking = tool('talk', {
  run(_, { log, logger }) {
    log('info', 'low');
    log('warning', { n: 1 }, 'db');
    log('error', undefined as never);
    logger.error('private');
  },
});
const atLevel = (level: string) => ({ meta: { 'io.modelcontextprotocol/logLevel': level } });

test('log messages go out at or above the level of the request, apart from the private log', async () => {
  const { call, logs } = await start({ capabilities: [talking], server: { clientLogging: true } });
  expect((await call('talk', {}, atLevel('warning'))).notifications).toEqual(
    [
      { level: 'warning', logger: 'db', data: { n: 1 } },
      { level: 'error', data: null },
    ].map((params) => ({ jsonrpc: '2.0', method: 'notifications/message', params })),
  );
  expect(logs.map(({ msg }) => msg)).toEqual(['private']);
  expect((await call('talk')).notifications).toEqual([]);
  expect((await call('talk', {}, atLevel('loud'))).error.code).toBe(-32602);
});

test('a server that has not opted in sends no log messages', async () => {
  const { call } = await start({ capabilities: [talking] });
  expect((await call('talk', {}, atLevel('debug'))).notifications).toEqual([]);
});

test.each(['returns', 'goes on working'])(
  'after a burst of progress the latest arrives, when the handler %s',
  async (then) => {
    const heard = gate();
    const burst = tool('burst', {
      run(_, { progress }) {
        for (let done = 1; done <= 5000; done++) progress({ progress: done, total: 5000 });
        return then === 'returns' ? undefined : heard.opened;
      },
    });
    const { open } = await start({ capabilities: [burst], limits: { backlogBytes: 10_000 } });
    const { messages, ended } = await open('tools/call', { name: 'burst' }, { meta: { progressToken: 1 } });
    await expect
      .poll(() => messages.findLast(({ params }: { params?: object }) => params)?.params.progress, { timeout: 20_000 })
      .toBe(5000);
    heard.open();
    await ended;
  },
);
