import { describe, expect, test } from 'vitest';
import { job, Rig, until } from '../contract/rig.js';
import { backendContract } from '../contract.js';
import { memoryBackend } from './memory.js';

describe.concurrent('the contract', () => {
  for (const { name, run } of backendContract(memoryBackend())) test(name, run);
});

test('a full store refuses new tasks, keeps the old ones, and has room again once they expire', async () => {
  const rig = new Rig(memoryBackend({ maxBytes: 20_000 }));
  const peer = await rig.peer(job(Date.now, { ttlMs: 500 }), { concurrency: 0 });
  const ids: string[] = [];
  const fill = async () => {
    while (ids.length < 100) ids.push(await peer.start());
  };
  await expect(fill()).rejects.toMatchObject({ code: -31503, message: expect.stringContaining('maxBytes') });
  await peer.send('tasks/cancel', { taskId: ids[0] });
  expect(await peer.get(ids[0])).toMatchObject({ status: 'cancelled' });
  await until(async () => !(await peer.store.read(ids.at(-1))));
  await expect(peer.start()).resolves.toBeTypeOf('string');
  await rig.close();
});

test('a result that does not fit fails its task, naming the limit', async () => {
  const rig = new Rig(memoryBackend({ maxBytes: 20_000 }));
  const peer = await rig.peer(job(() => 'x'.repeat(20_000)));
  const task = await peer.settled(await peer.start());
  expect(task).toMatchObject({ status: 'failed', statusMessage: expect.stringContaining('maxBytes') });
  await rig.close();
});
