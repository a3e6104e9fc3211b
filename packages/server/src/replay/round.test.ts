import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Call, ToolError } from '@plinth-mcp/registry';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accept, asking, form, keysOf } from './asking.fixture.js';

type Ask = (key: string) => Promise<unknown>;

const patterns: Record<string, (ask: Ask) => unknown> = {
  'in turn': async (ask) => [await ask('a'), await ask('b')],
  'with all': (ask) => Promise.all([ask('a'), ask('b')]),
  'with allSettled': (ask) => Promise.allSettled([ask('a'), ask('b')]),
  'with race': (ask) => Promise.race([ask('a'), ask('b')]),
  'with any': (ask) => Promise.any([ask('a'), ask('b')]),
  'not at all': (ask) => void [ask('a'), ask('b').then(String)],
  async 'in reverse'(ask) {
    const [a, b] = [ask('a'), ask('b')];
    return [await b, await a];
  },
  async 'after other work'(ask) {
    const [a, b] = [ask('a'), ask('b')];
    await sleep(10);
    return [await a, await b];
  },
  'inside a catch that returns': (ask) =>
    ask('a')
      .then(() => ask('b'))
      .catch(() => 'a result'),
  'inside a catch that throws': (ask) =>
    Promise.all([ask('a'), ask('b')]).catch(() => Promise.reject(new ToolError('failed'))),
  'inside a catch that asks': (ask) => Promise.all([ask('a'), ask('b')]).catch(() => ask('fallback')),
};

test.each(Object.entries(patterns))(
  'questions awaited %s stay questions, and leave no unhandled rejection',
  async (_, pattern) => {
    const reported = vi.fn();
    process.on('unhandledRejection', reported).on('warning', reported);
    onTestFinished(() => void process.off('unhandledRejection', reported).off('warning', reported));
    const direct = (call: Call) => pattern((key) => call.ask(key, form()));
    const throughAsyncFunction = (call: Call) => pattern(async (key) => (await call.ask(key, form())).action);
    for (const handler of [direct, throughAsyncFunction]) {
      const { round, logs } = await asking(handler);
      const asked: string[] = [];
      let reply = await round();
      while (keysOf(reply).length > 0) {
        asked.push(...keysOf(reply));
        reply = await round({ a: accept('Ann'), b: accept('Bob') });
      }
      expect({ asked, isError: reply.result.isError, logs }).toEqual({
        asked: ['a', 'b'],
        isError: undefined,
        logs: [],
      });
    }
    expect(reported).not.toHaveBeenCalled();
  },
);

test("a process survives a question that is awaited late, and still ends on the app's own unhandled rejection", async () => {
  const program = `
    import { defineTool } from '@plinth-mcp/registry';
    import { createApp } from '@plinth-mcp/server';
    const late = defineTool({ name: 't', async run(_, call) {
      const answer = (async () => await call.ask('q', { roots: true }))();
      await new Promise((resolve) => setTimeout(resolve, 20));
      return answer;
    } });
    const app = await createApp({ info: { name: 't', version: '1' }, capabilities: [late] });
    const result = await app.servers.default.dispatch('tools/call', { name: 't' }, { exchange: { capabilities: { roots: {} } } });
    console.log(result.resultType);
    Promise.reject(new Error('its own'));`;
  const ended = promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], {
    cwd: import.meta.dirname,
  });
  await expect(ended).rejects.toMatchObject({
    code: 1,
    stdout: 'input_required\n',
    stderr: expect.stringContaining('Error: its own'),
  });
});

test('no `catch` or `finally` sees a pause, and deferred clean-ups run at the end of every round, newest first', async () => {
  const events: string[] = [];
  const { round } = await asking(async ({ ask, defer }) => {
    defer((outcome) => events.push(`first ${outcome}`));
    defer(() => sleep(5).then(() => events.push('second')));
    try {
      return await ask('a', form());
    } catch {
      return events.push('catch');
    } finally {
      events.push('finally');
    }
  });
  await round();
  await round({ a: accept('Ann') });
  expect(events).toEqual(['second', 'first input_required', 'finally', 'second', 'first complete']);
});

test('a clean-up that throws fails the call, and one that is deferred after the round runs at once', async () => {
  const late = vi.fn();
  const { round } = await asking(({ defer }) => {
    defer(() => Promise.reject(new Error('stuck')));
    void sleep(10).then(() => defer(late));
  });
  expect((await round()).error.code).toBe(-32603);
  await vi.waitFor(() => expect(late).toHaveBeenCalledOnce(), 20_000);
});

test('`confirm` is true only when the user accepts', async () => {
  const { round } = await asking(({ confirm }) => Promise.all(['a', 'b', 'c'].map((key) => confirm(key, 'Sure?'))));
  expect((await round()).result.inputRequests.a.params).toMatchObject({
    message: 'Sure?',
    requestedSchema: { properties: {} },
  });
  const { text } = await round({ a: { action: 'accept' }, b: { action: 'decline' }, c: { action: 'cancel' } });
  expect(text).toBe('[true,false,false]');
});
