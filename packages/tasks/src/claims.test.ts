import { defineTool, provide, type Tool, token } from '@plinth-mcp/registry';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Rig, until } from './contract/rig.js';
import { background, type Delivery, memoryBackend } from './index.js';

const Tx = token<object>('transaction');

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A worker that never hears what other processes do, in a task whose transaction is open, and another process. */
async function stalled(holder: 'the task' | 'a called tool', commit?: () => Promise<void>) {
  const rig = new Rig(memoryBackend());
  onTestFinished(() => rig.close());
  const [started, finish] = [gate(), gate()];
  const outcomes: string[] = [];
  const dispose = (_: object, outcome: string) => outcomes.push(outcome) && commit?.();
  const providers = [provide(Tx, { lifetime: 'request', transactional: true, create: () => ({}), dispose })];
  const work = { needs: { tx: Tx }, run: () => Promise.all([started.open(), finish.opened]).then(() => 'done') };
  const traits = [background({ ttlMs: 60_000 })];
  const tool: Tool =
    holder === 'the task'
      ? defineTool({ name: 'job', traits, ...work })
      : defineTool({ name: 'job', traits, run: (_, call) => call.callTool('k', 'inner') });
  const settings = { capabilities: [tool, defineTool({ name: 'inner', ...work })], providers };
  const held: Delivery[] = [];
  const backend = rig.altered((store) => ({
    async take(count) {
      if (held.length > 0) return [];
      held.push(...(await store.take(count)));
      return held;
    },
  }));
  const taskId = await (await rig.peer(tool, { ...settings, backend, syncIntervalMs: 3_600_000 })).start();
  await started.opened;
  const other = await rig.peer(tool, { ...settings, syncIntervalMs: 5 });
  const outcome = () => Promise.resolve(finish.open()).then(() => until(() => outcomes[0]));
  return { other, taskId, outcome, giveUp: () => held[0]?.release() };
}

describe.each(['the task', 'a called tool'] as const)('a transaction of %s', (holder) => {
  test('commits while the claim holds', async () => {
    expect(await (await stalled(holder)).outcome()).toBe('complete');
  });

  test('rolls back after a cancellation elsewhere', async () => {
    const { other, taskId, outcome } = await stalled(holder);
    await other.send('tasks/cancel', { taskId });
    expect(await outcome()).toBe('failed');
  });

  test('rolls back after a takeover', async () => {
    const { other, taskId, outcome, giveUp } = await stalled(holder);
    await giveUp();
    expect(await other.settled(taskId)).toMatchObject({ status: 'failed' });
    expect(await outcome()).toBe('failed');
  });

  test('rolls back once the task has expired', async () => {
    const { outcome } = await stalled(holder);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    expect(await outcome()).toBe('failed');
  });
});

test('a task that is committing is neither cancelled nor taken over', async () => {
  const commit = gate();
  const { other, taskId, outcome, giveUp } = await stalled('the task', () => commit.opened);
  await outcome();
  await giveUp();
  const reads = vi.spyOn(other.store, 'read');
  const cancelling = other.send('tasks/cancel', { taskId });
  await until(() => reads.mock.calls.length >= 3);
  commit.open();
  await cancelling;
  expect(await other.text(taskId)).toBe('done');
});

test('the next task starts while a result is being saved, and a shutdown waits for that result', async () => {
  const rig = new Rig(memoryBackend());
  onTestFinished(() => rig.close());
  const saving = gate();
  let runs = 0;
  const tool = defineTool({ name: 'job', traits: [background()], run: () => `run ${++runs}` });
  const backend = rig.altered((store) => ({
    write: async (record, effects) => {
      if (effects.dropLog) await saving.opened;
      return store.write(record, effects);
    },
  }));
  const peer = await rig.peer(tool, { backend, concurrency: 1, syncIntervalMs: 3_600_000 });
  const [first, second] = [await peer.start(), await peer.start()];
  await until(() => runs === 2);
  const closed = peer.app.close();
  setTimeout(saving.open, 100);
  await closed;
  const other = await rig.peer(tool, { concurrency: 0 });
  expect({ first: (await other.get(first)).status, second: (await other.get(second)).status }).toEqual({
    first: 'completed',
    second: 'completed',
  });
});
