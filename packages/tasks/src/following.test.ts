import { once } from 'node:events';
import { accept, connectHttp, connectInProcess } from '@plinth-mcp/client';
import { serveHttp } from '@plinth-mcp/transport/node';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { job, Rig, until } from './contract/rig.js';
import { memoryBackend, startTask } from './index.js';

const NAME = { message: 'Name?', schema: z.object({ name: z.string() }) };
const nameOf = (answer) => answer.value.name;

async function appsWith(tool, count = 1) {
  const rig = new Rig(memoryBackend());
  onTestFinished(() => rig.close());
  const options = { pollIntervalMs: 10, stateKeys: ['a key that every process has in common'] };
  return (await Promise.all(Array.from({ length: count }, () => rig.peer(tool, options)))).map(({ app }) => app);
}

test('the client answers questions before and within a task, with each request on another process', async () => {
  const tool = job(
    async (call) => {
      const before = await call.ask('before', NAME);
      await startTask(call);
      const within = await Promise.all([call.ask('left', NAME), call.ask('right', NAME)]);
      return [before, ...within].map(nameOf).join();
    },
    { start: 'marked' },
  );
  const answers = { before: accept({ name: 'A' }), left: accept({ name: 'B' }), right: accept({ name: 'C' }) };
  const statuses = new Set<string>();
  const client = connectInProcess(await appsWith(tool, 3), { answers });
  const result = await client.callTool('job', {}, { onTask: ({ status }) => statuses.add(status) });
  expect(result.content).toEqual([{ type: 'text', text: 'A,B,C' }]);
  expect([...statuses]).toEqual(['working', 'input_required', 'completed']);
});

test('over HTTP, the client is asked again after a wrong answer', async () => {
  const [app] = await appsWith(job((call) => call.ask('name', NAME).then(nameOf)));
  const serving = await serveHttp(app, { port: 0, signals: false });
  onTestFinished(() => serving.close());
  const client = connectHttp(serving.url, {
    answers: { name: accept({ name: 7 }), 'name#2': accept({ name: 'Ann' }) },
  });
  expect((await client.callTool('job')).content).toEqual([{ type: 'text', text: 'Ann' }]);
  await client.close();
});

test('the client sees progress, and aborting it aborts the handler', async () => {
  let handlerSignal: AbortSignal | undefined;
  const tool = job(({ progress, signal }) => {
    handlerSignal = signal;
    progress({ progress: 1, message: 'Under way' });
    return once(signal, 'abort');
  });
  const caller = new AbortController();
  const onTask = ({ statusMessage }) => statusMessage === 'Under way' && caller.abort();
  const client = connectInProcess(await appsWith(tool, 2));
  await expect(client.callTool('job', {}, { signal: caller.signal, onTask })).rejects.toThrow();
  await until(() => handlerSignal?.aborted);
  expect(caller.signal.aborted).toBe(true);
});

test("a failed task is the client's error", async () => {
  const client = connectInProcess(await appsWith(job(() => Promise.reject(new Error('Broken')))));
  await expect(client.callTool('job')).rejects.toMatchObject({ code: -32603 });
});

test('a task that only does steps can be cancelled in the middle, though it ignores its signal', async () => {
  const limit = 1_000_000;
  let steps = 0;
  let hasStopped = false;
  const tool = job(async (call) => {
    try {
      while (steps < limit) await call.once(`step ${steps}`, () => ++steps);
    } finally {
      hasStopped = true;
    }
  });
  const client = connectInProcess(await appsWith(tool));
  await expect(client.callTool('job', {}, { signal: AbortSignal.timeout(100) })).rejects.toThrow();
  await until(() => hasStopped);
  expect(steps).toBeLessThan(limit);
});
