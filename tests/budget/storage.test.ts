import { expect, onTestFinished, test, vi } from 'vitest';
import { countingStore, giving, outlineIn, readAll, rows, site, textOf } from './site.fixture.js';

const get = giving('get', { rows: rows(2000) });

test('a tenant that fills the memory loses its own oldest results', async () => {
  const { as } = await site([get], { maxMemoryBytes: 500_000 });
  const keep = async (user: string, tenant: string) => {
    const client = as(user, { tenant });
    const { id } = outlineIn(await client.callTool('get'));
    return async () => !(await client.callTool('read_result', { id })).isError;
  };
  const quiet = await keep('ann', 'small');
  const first = await keep('user0', 'large');
  for (let user = 1; user < 6; user++) await keep(`user${user}`, 'large');
  const last = await keep('user6', 'large');
  expect({ quiet: await quiet(), first: await first(), last: await last() }).toEqual({
    quiet: true,
    first: false,
    last: true,
  });
});

test.each([
  ['throws', { store: { get() {}, set: () => Promise.reject(new Error('down')) } }],
  ['gives false', { store: { get() {}, set: () => false } }],
  ['hangs', { store: { get() {}, set: () => new Promise(() => {}) }, storeTimeoutMs: 10 }],
])('a result can still be read if the store %s', async (_, options) => {
  const { client, logs } = await site([get], options);
  const { id } = outlineIn(await client.callTool('get'));
  expect(JSON.parse(await readAll(client, { id }))).toEqual({ rows: rows(2000) });
  expect(logs).toEqual([expect.stringContaining('waits in memory')]);
});

test.each(['a while', 'its process closes'])('a store that is back gets the result after %s', async (when) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const real = countingStore();
  let isDown = true;
  const store = { get: real.get, set: (key: string, value: string) => !isDown && real.set(key, value) };
  const tools = [get];
  const [first, second] = [await site(tools, { store }), await site(tools, { store })];
  const { id } = outlineIn(await first.client.callTool('get'));
  await vi.advanceTimersByTimeAsync(5000);
  isDown = false;
  await (when === 'a while' ? vi.advanceTimersByTimeAsync(1000) : first.app.close());
  expect(JSON.parse(await readAll(second.client, { id }))).toEqual({ rows: rows(2000) });
});

test.each([
  ['without a store', undefined],
  ['while the store fails', { get() {}, set: () => false }],
])('a result that memory has no room for is sent whole %s', async (_, store) => {
  const { client, logs } = await site([get], { store, maxMemoryBytes: 1000 });
  expect(await client.run('get')).toEqual({ rows: rows(2000) });
  expect(logs.at(-1)).toContain('was sent whole');
});

test('a store that fails a read is not taken for an expired result', async () => {
  const { client } = await site([get], { store: { set() {}, get: () => Promise.reject(new Error('secret')) } });
  const page = await client.callTool('read_result', { id: outlineIn(await client.callTool('get')).id });
  expect(textOf(page)).toBe('The store of results did not answer. Try this read again.');
});

test('a read loads only a small part, from keys that name the format', async () => {
  const store = countingStore();
  const byKey = Object.fromEntries(rows(20_000).map((row) => [row.name, row]));
  const { client } = await site([giving('get', { byKey, rows: rows(20_000) })], { store });
  const { id, characters } = outlineIn(await client.callTool('get'));
  for (const pointer of ['/byKey/Item 17000/id', '/rows/17000/id']) {
    store.charactersRead = 0;
    expect(await readAll(client, { id, pointer })).toBe('17000');
    expect(store.charactersRead).toBeLessThan(characters / 4);
  }
  expect([...store.entries.keys()].filter((key) => !key.startsWith('plinth-budget:v1:'))).toEqual([]);
});
