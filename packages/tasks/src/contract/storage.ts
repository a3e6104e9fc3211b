import assert from 'node:assert/strict';
import { type Cases, job, type Rig, until } from './rig.js';

const first = () => ({ id: crypto.randomUUID(), version: 1, expiresAt: Date.now() + 60_000, state: '{}' });

const idleStore = async (rig: Rig) => (await rig.peer(job(Date.now), { concurrency: 0 })).store;

/** What a store promises, asked of it directly. */
export const STORAGE: Cases = {
  async 'of writes that race for one version, exactly one has any effect'(rig) {
    const store = await idleStore(rig);
    const record = first();
    assert.equal(await store.write(record, { append: '"first"' }), true);
    assert.equal(await store.write(record, { enqueue: true }), false);
    const states = ['"a"', '"b"', '"c"'];
    const wrote = await Promise.all(
      states.map((state) => store.write({ ...record, version: 2, state }, { append: state, enqueue: true })),
    );
    const [state, ...others] = states.filter((_, index) => wrote[index]);
    assert.deepEqual(others, []);
    assert.deepEqual(await store.read(record.id), { ...record, version: 2, state });
    assert.deepEqual(await store.readLog(record.id), ['"first"', state]);
    assert.deepEqual([...(await store.versions([record.id, crypto.randomUUID()]))], [[record.id, 2]]);
    const taken = (await store.take(10)).map(({ taskId, turn }) => [taskId, turn]);
    assert.deepEqual(taken, [[record.id, 2]]);
  },

  async 'a new task with the id of another is refused, and those written beside it are not'(rig) {
    const store = await idleStore(rig);
    const [taken, fresh] = [first(), first()];
    await store.write(taken, {});
    const [again, beside] = await Promise.all([taken, fresh].map((one) => store.write(one, { enqueue: true })));
    const queued = (await store.take(10)).map(({ taskId }) => taskId);
    assert.deepEqual({ again, beside, queued }, { again: false, beside: true, queued: [fresh.id] });
  },

  async 'a delivery that brings its task brings the latest version and the whole log'(rig) {
    const store = await idleStore(rig);
    const record = { ...first(), version: 2 };
    await store.write({ ...record, version: 1 }, { append: '"first"', enqueue: true });
    await store.write(record, { append: '"second"' });
    const { stored } = await until(async () => (await store.take(1))[0]);
    const found = stored ?? { record: await store.read(record.id), log: await store.readLog(record.id) };
    assert.deepEqual(found, { record, log: ['"first"', '"second"'] });
  },

  async 'a released delivery comes again, and its earlier holder can no longer settle it'(rig) {
    const store = await idleStore(rig);
    const next = () => until(async () => (await store.take(1))[0]);
    await store.write(first(), { enqueue: true });
    const early = await next();
    assert.deepEqual(await store.take(1), []);
    await early.release();
    const late = await next();
    assert.ok(late.attempt > early.attempt);
    await early.finish();
    await late.release();
    await (await next()).finish();
    assert.deepEqual(await store.take(1), []);
  },

  async 'an expired task is unknown at once, and is then deleted with its log'(rig) {
    const peer = await rig.peer(job(Date.now, { ttlMs: 1 }), { concurrency: 0 });
    const id = await peer.start();
    const expiry = Date.now() + 1;
    await until(() => Date.now() > expiry);
    await assert.rejects(peer.get(id), { code: -32602 });
    await until(async () => !(await peer.store.read(id)));
    assert.deepEqual(await peer.store.readLog(id), []);
  },
};
