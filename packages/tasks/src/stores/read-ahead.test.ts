import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ReadAhead } from './read-ahead.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A queue of the tasks a to h, and a reader of it. */
function open() {
  const queue = [...'abcdefgh'];
  const state = { isDown: false, errors: 0 };
  const settle = (taskId: string) => ({ finish: async () => {}, release: async () => void queue.push(taskId) });
  const ahead = new ReadAhead(
    async (count) => {
      if (state.isDown) throw new Error('The connection is gone');
      return queue.splice(0, count).map((taskId) => ({ taskId, turn: 1, attempt: 0, ...settle(taskId) }));
    },
    () => state.errors++,
  );
  const take = async (count: number) => (await ahead.take(count)).map(({ taskId }) => taskId).join('');
  return { ahead, state, take, queued: () => [...queue].sort().join('') };
}

test('nothing is fetched ahead of tasks that take their time', async () => {
  const { take, queued } = open();
  await take(2);
  await vi.advanceTimersByTimeAsync(100);
  expect({ taken: await take(2), queued: queued() }).toEqual({ taken: 'cd', queued: 'efgh' });
});

test('tasks that were fetched ahead come next, in order, and with as many more as are asked for', async () => {
  const { take, queued } = open();
  await take(2);
  expect({ taken: await take(2), queued: queued() }).toEqual({ taken: 'cd', queued: 'gh' });
  expect({ first: await take(1), rest: await take(5) }).toEqual({ first: 'e', rest: 'fgh' });
});

test.for(['a long task', 'closing'])('after %s, what was fetched ahead is back in the queue', async (event) => {
  const { ahead, take, queued } = open();
  await take(2);
  await take(2);
  await (event === 'closing' ? ahead.close() : vi.advanceTimersByTimeAsync(100));
  expect(queued()).toBe('efgh');
});

test('a fetch that fails loses no task', async () => {
  const { state, take } = open();
  await take(2);
  await take(2);
  state.isDown = true;
  await expect(take(3)).rejects.toThrow('gone');
  expect(await take(2)).toBe('ef');
  state.isDown = false;
  expect({ taken: await take(2), errors: state.errors }).toEqual({ taken: 'gh', errors: 1 });
});
