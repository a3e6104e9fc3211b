import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asking, keysOf } from './asking.fixture.js';

const yes = { action: 'accept', content: {} };

async function turns(count: number) {
  for (let turn = 0; turn < count; turn++) await setImmediate();
}

test('chains of steps finish in the same order in every round', async () => {
  // For each chain, how many turns of the event loop each of its steps takes.
  const chains = fc.array(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 25 }), {
    minLength: 2,
    maxLength: 4,
  });
  const property = fc.asyncProperty(chains, async (durations) => {
    const orders: string[][] = [];
    const { round } = await asking(async (call) => {
      const order: string[] = [];
      orders.push(order);
      const running = durations.map(async (steps, chain) => {
        for (const [index, count] of steps.entries()) {
          await call.once(`${chain}.${index}`, () => turns(count));
          order.push(`${chain}.${index}`);
        }
      });
      await Promise.all(running);
      return call.confirm('sure', 'Go on?');
    });
    await round();
    await round({ sure: yes });
    expect(orders).toHaveLength(2);
    expect(orders[1]).toEqual(orders[0]);
  });
  await fc.assert(property, { seed: 9, numRuns: 30 });
});

test.each([
  { fast: 'one that waits', work: () => setImmediate('fast') },
  { fast: 'a synchronous one', work: () => 'fast' },
])('a race that $fast has won keeps its winner', async ({ work }) => {
  const { round } = await asking(async (call) => {
    const slow = call.once('slow', () => turns(5).then(() => 'slow'));
    const winner = await Promise.race([slow, call.once('fast', work)]);
    await call.confirm('sure', `Take the ${winner} one?`);
    return winner;
  });
  await round();
  expect((await round({ sure: yes })).result.content).toEqual([{ type: 'text', text: 'fast' }]);
});

test('a race of a slow step and a question ends as if the answer had been at hand', async () => {
  const { round } = await asking((call) =>
    Promise.race([call.once('slow', () => turns(5)), call.confirm('sure', 'Go on?')]),
  );
  await round();
  expect((await round({ sure: yes })).result.content).toEqual([{ type: 'text', text: 'true' }]);
});

test('an answer behind many remembered steps is taken while another question is open', async () => {
  const { round } = await asking(async (call) => {
    const afterSteps = async () => {
      for (let index = 0; index < 100; index++) await call.once(`${index}`, () => setImmediate());
      await call.confirm('late', 'Late?');
    };
    const atOnce = async () => {
      if (isSecondRound) await call.confirm('early', 'Early?');
    };
    await Promise.all([afterSteps(), atOnce()]);
    return 'done';
  });
  let isSecondRound = false;
  expect(keysOf(await round())).toEqual(['late']);
  isSecondRound = true;
  expect(keysOf(await round({ late: yes }))).toEqual(['early']);
  expect((await round({ early: yes })).result.content).toEqual([{ type: 'text', text: 'done' }]);
});
