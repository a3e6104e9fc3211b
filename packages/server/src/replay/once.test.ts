import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, ToolError } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { accept, asking, form, keysOf } from './asking.fixture.js';

test.each<[string, (call: Call) => Promise<unknown>]>([
  ['a catch', (call) => call.once('k', () => call.confirm('a', '?').catch(() => 'fallback'))],
  [
    'allSettled',
    (call) =>
      call.once('k', async () => (await Promise.allSettled([call.confirm('a', '?')]))[0].status === 'fulfilled'),
  ],
  ['other work before it', (call) => call.once('k', () => sleep(5).then(() => call.confirm('a', '?')))],
  [
    'another step around it',
    (call) => call.once('k', () => sleep(1).then(() => call.once('l', () => call.confirm('a', '?')))),
  ],
  [
    'its promise made outside',
    (call) => {
      const answer = call.confirm('a', '?');
      return call.once('k', () => sleep(5).then(() => answer));
    },
  ],
])('a question inside `once`, with %s, is sent without a wait and its answer counts', async (_, handler) => {
  const { round, logs } = await asking(handler);
  expect(keysOf(await round())).toEqual(['a']);
  expect({ text: (await round({ a: { action: 'accept' } })).text, logs }).toEqual({ text: 'true', logs: [] });
});

test('a step that waits for a question where that cannot be seen holds its round up for `settleMs` at most', async () => {
  const { round, logs } = await asking(
    (call) => {
      const answer = (async () => await call.confirm('a', '?'))();
      return call.once('k', () => answer);
    },
    { limits: { settleMs: 20 } },
  );
  expect(keysOf(await round())).toEqual(['a']);
  expect(logs[0]?.msg).toContain('once("k") was still running');
  expect((await round({ a: { action: 'accept' } })).text).toBe('true');
});

test('a slow step beside a question that is asked later is kept, and an endless loop of steps ends', async () => {
  const slow = vi.fn(() => sleep(40, 'kept'));
  const { round } = await asking(async (call) => {
    let isAnswered = false;
    const poll = async () => {
      for (let count = 0; !isAnswered; count++) await call.once(`poll ${count}`, () => sleep(2));
    };
    const ask = () => sleep(5).then(async () => (isAnswered = await call.confirm('a', '?')));
    return (await Promise.all([call.once('slow', slow), ask(), poll()]))[0];
  });
  await round();
  expect((await round({ a: { action: 'accept' } })).text).toBe('kept');
  expect(slow).toHaveBeenCalledOnce();
});

test('a step that fails behind an open question, where nothing can catch it yet, fails in the next round', async () => {
  const { round } = await asking(async (call) => {
    const answer = call.confirm('a', '?');
    const step = (async () => await call.once('k', () => sleep(5).then(() => Promise.reject(new ToolError('No')))))();
    return [await answer, await step];
  });
  expect(keysOf(await round())).toEqual(['a']);
  expect((await round({ a: { action: 'accept' } })).text).toBe('No');
});

test('`once` runs in one round only, and every round gets the same copy and the same flowId', async () => {
  const step = vi.fn(() => ({ at: new Date(0) as never, list: [1], gone: undefined }));
  const nothing = vi.fn(async () => {});
  const seen: unknown[] = [];
  const { round, call } = await asking(async ({ once, ask, flowId }) => {
    const value = await once('a', step);
    seen.push({ flowId, value: structuredClone(value), nothing: await once('nothing', nothing) });
    value.list.push(2);
    return [await ask('a', form()), await ask('b', form())];
  });
  for (const answers of [undefined, { a: accept('Ann') }, { b: accept('Bob') }, { b: accept('Resent') }])
    await round(answers);
  expect({ withValue: step.mock.calls.length, withoutValue: nothing.mock.calls.length }).toEqual({
    withValue: 1,
    withoutValue: 1,
  });
  expect(seen[0]).toStrictEqual({
    flowId: expect.any(String),
    value: { at: '1970-01-01T00:00:00.000Z', list: [1] },
    nothing: undefined,
  });
  expect(seen).toStrictEqual(Array(4).fill(seen[0]));
  await call('t');
  expect(seen[4]).not.toEqual(seen[0]);
});

test.each<[string, unknown, unknown?]>([
  ['NaN', Number.NaN],
  ['the infinities, beside a real null', { rows: [{ most: Infinity, least: -Infinity, mean: null }] }],
  ['a missing item of a list', ['found', undefined, null]],
  ['NaN under the key __proto__', Object.fromEntries([['__proto__', { mean: Number.NaN }]])],
  ['the nulls that toJSON gives', { toJSON: () => ({ gone: null }) }, { gone: null }],
])('every round gets %s from `once`', async (_, result, expected = result) => {
  const seen: unknown[] = [];
  const { round } = await asking(async ({ once, ask }) => {
    seen.push(await once('step', () => result));
    return ask('a', form());
  });
  await round();
  await round({ a: accept('Ann') });
  expect(seen).toEqual([expected, expected]);
});

test('a step that is still running beside a question is waited for and kept', async () => {
  const step = vi.fn(() => sleep(15, 'kept'));
  const { round } = await asking(
    async (call) => (await Promise.all([call.once('slow', step), call.ask('a', form())]))[0],
  );
  await round();
  expect((await round({ a: accept('Ann') })).text).toBe('kept');
  expect(step).toHaveBeenCalledOnce();
});

test('a step that failed is not kept, and may be tried again under its key', async () => {
  const step = vi.fn<() => Promise<string>>().mockRejectedValueOnce(new Error('flaky')).mockResolvedValue('second');
  const { round } = await asking((call) => call.once('k', step).catch(() => call.once('k', step)));
  expect((await round()).text).toBe('second');
});

test('a step may itself ask, and is kept once it has its answer', async () => {
  const { round } = await asking((call) => call.once('k', async () => (await call.ask('a', form())).action));
  expect(keysOf(await round())).toEqual(['a']);
  expect((await round({ a: accept('Ann') })).text).toBe('accept');
});
