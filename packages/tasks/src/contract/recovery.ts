import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { Delivery } from '../stores/store.js';
import { type Cases, job, until } from './rig.js';

/** A job whose first run hangs between two steps, and the steps that have been done. */
function stalling(retries: number) {
  const done: string[] = [];
  let runs = 0;
  const tool = job(
    async (call) => {
      const run = ++runs;
      await call.once('first', () => done.push('first'));
      if (run === 1) {
        done.push('stalled');
        await once(call.signal, 'abort');
        call.signal.throwIfAborted();
      }
      await call.once('second', () => done.push('second'));
      return `run ${run}`;
    },
    { retries },
  );
  return { tool, done, stalled: () => until(() => done.includes('stalled')) };
}

const outage = () => Promise.reject(new Error('The connection is gone'));

function dying(retries: number): Cases[string] {
  return async (rig) => {
    const { tool, done, stalled } = stalling(retries);
    let isDead = false;
    const backend = rig.altered((store) => ({
      take: (count) => (isDead ? outage() : store.take(count)),
      write: (record, effects) => (isDead ? outage() : store.write(record, effects)),
      close: async () => (isDead ? undefined : store.close()),
    }));
    const victim = await rig.peer(tool, { backend, syncIntervalMs: 3_600_000 });
    const id = await victim.start();
    await stalled();
    const closed = victim.store.close();
    isDead = true;
    await closed;
    const task = await (await rig.peer(tool)).settled(id);
    assert.deepEqual(
      [task.result?.content[0]?.text, task.error?.code, done],
      retries > 0 ? ['run 2', undefined, ['first', 'stalled', 'second']] : [undefined, -32603, ['first', 'stalled']],
    );
  };
}

/** What happens when workers and stores fail. */
export const RECOVERY: Cases = {
  'a task whose worker dies runs again without its finished steps, if it has retries': dying(1),
  'a task whose worker dies fails, if it has none': dying(0),

  async 'a worker that was only paused cannot overwrite the later run'(rig) {
    const wake = new AbortController();
    let runs = 0;
    const tool = job(() => (++runs === 1 ? once(wake.signal, 'abort').then(() => 'stale') : 'fresh'), { retries: 1 });
    const held: Delivery[] = [];
    const backend = rig.altered((store) => ({
      async take(count) {
        if (held.length > 0) return [];
        held.push(...(await store.take(count)));
        return held;
      },
    }));
    const paused = await rig.peer(tool, { backend, syncIntervalMs: 3_600_000 });
    const id = await paused.start();
    await until(() => runs === 1);
    await held[0]?.release();
    const other = await rig.peer(tool);
    assert.equal(await other.text(id), 'fresh');
    wake.abort();
    await paused.app.close();
    assert.equal(await other.text(id), 'fresh');
    assert.equal(runs, 2);
  },

  async 'a shutdown hands a task with retries over'(rig) {
    const { tool, done, stalled } = stalling(1);
    const leaving = await rig.peer(tool);
    const id = await leaving.start();
    await stalled();
    await leaving.app.close();
    assert.equal(await (await rig.peer(tool)).text(id), 'run 2');
    assert.deepEqual(done, ['first', 'stalled', 'second']);
  },

  async 'a shutdown fails a running task without retries, and leaves queued ones queued'(rig) {
    const { tool, stalled } = stalling(0);
    const leaving = await rig.peer(tool, { concurrency: 1 });
    const running = await leaving.start();
    await stalled();
    const queued = await leaving.start();
    await leaving.app.close();
    const next = await rig.peer(tool);
    assert.match((await next.get(running)).error?.message ?? '', /shut down/);
    assert.equal(await next.text(queued), 'run 2');
  },

  async 'a write that fails, before or after it commits, loses nothing and repeats nothing'(rig) {
    let runs = 0;
    const faults = new Map([
      [2, 'before'],
      [3, 'after'],
    ]);
    const backend = rig.altered((store) => ({
      async write(record, effects) {
        const fault = faults.get(record.version);
        faults.delete(record.version);
        const wrote = fault !== 'before' && (await store.write(record, effects));
        return fault ? outage() : wrote;
      },
    }));
    const peer = await rig.peer(
      job((call) => call.once('step', () => `run ${++runs}`)),
      { backend },
    );
    assert.equal(await peer.text(await peer.start()), 'run 1');
    assert.equal(faults.size, 0);
  },
};
