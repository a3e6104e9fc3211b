import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, ToolError } from '@plinth-mcp/registry';
import { expect, test } from 'vitest';
import { tool } from '../app.fixture.js';
import { asking, keysOf } from './asking.fixture.js';

const yes = { action: 'accept', content: {} };
const textOf = (reply: { result: { content: { text: string }[] } }) => reply.result.content[0]?.text;

class Declined extends Error {
  override name = 'Declined';
  code = 'card_declined';
}

/** Work that throws `error` the first time. `done` has a name for each time that it took effect. */
function flaky(error: unknown = new Error('timeout')) {
  const done: string[] = [];
  let hasFailed = false;
  async function work(name: string) {
    if (!hasFailed) {
      hasFailed = true;
      throw error;
    }
    done.push(name);
    return name;
  }
  return { done, work };
}

test('a retry under the same key passes the questions and steps inside it', async () => {
  const { done, work } = flaky();
  let quotes = 0;
  const { round } = await asking((call) => {
    const pay = () =>
      call.once('pay', async () => {
        await call.once('quote', () => ++quotes);
        return (await call.confirm('sure', 'Pay?')) ? work('paid') : 'declined';
      });
    return pay().catch(pay);
  });
  expect(keysOf(await round())).toEqual(['sure']);
  expect({ text: textOf(await round({ sure: yes })), done, quotes }).toEqual({
    text: 'paid',
    done: ['paid'],
    quotes: 1,
  });
});

test.each(['inside the retry', 'before the retry'])(
  'a retry that stops at a question goes on, with a step %s',
  async (place) => {
    const { done, work } = flaky();
    const { round } = await asking(async (call) => {
      const pay = () =>
        call.once('pay', async () => {
          await call.once('reserve', () => work('reserved'));
          return (await call.confirm('sure', 'Pay?')) ? work('paid') : 'declined';
        });
      return pay().catch(async () => {
        if (place === 'before the retry') await call.once('note', () => 'retrying');
        return pay();
      });
    });
    expect(keysOf(await round())).toEqual(['sure']);
    expect({ text: textOf(await round({ sure: yes })), done }).toEqual({ text: 'paid', done: ['reserved', 'paid'] });
  },
);

const firstTries: Record<string, (call: Call, work: () => Promise<string>) => Promise<unknown>> = {
  'a step': (call, work) => call.once('card', work),
  'a called tool': (call) => call.callTool('card', 'card'),
};

test.each(Object.keys(firstTries))('%s that failed does not run again once a fallback has', async (kind) => {
  const { done, work } = flaky();
  const { round } = await asking(
    async (call) => {
      const first = firstTries[kind]?.(call, () => work('card'));
      const paid = await first?.catch(() => call.once('invoice', () => work('invoice')));
      await call.confirm('one', 'Sure?');
      await call.confirm('two', 'Really?');
      return paid;
    },
    { capabilities: [tool('card', { run: () => work('card') })] },
  );
  await round();
  await round({ one: yes });
  expect({ text: textOf(await round({ two: yes })), done }).toEqual({ text: 'invoice', done: ['invoice'] });
});

test('a step that failed runs again if only a question has followed it', async () => {
  const { work } = flaky();
  const { round } = await asking(async (call) => {
    const paid = await call.once('card', () => work('card')).catch(() => 'unpaid');
    await call.confirm('sure', 'Go on?');
    return paid;
  });
  await round();
  expect(textOf(await round({ sure: yes }))).toBe('card');
});

test.each([
  {
    thrown: new Declined('No funds'),
    base: Error,
    fields: { name: 'Declined', message: 'No funds', code: 'card_declined' },
  },
  { thrown: new ToolError('Sold out'), base: ToolError, fields: { message: 'Sold out' } },
  {
    thrown: new TypeError('fetch failed', { cause: { code: 'ECONNRESET' } }),
    base: TypeError,
    fields: { cause: { code: 'ECONNRESET' } },
  },
  { thrown: new DOMException('Too slow', 'TimeoutError'), base: Error, fields: { name: 'TimeoutError' } },
  { thrown: { status: 503 }, base: Object, fields: { status: 503 } },
])('a later round catches a copy of $thrown', async ({ thrown, base, fields }) => {
  const { work } = flaky(thrown);
  const caught: unknown[] = [];
  const { round } = await asking(async (call) => {
    await call.once('card', () => work('card')).catch((error) => caught.push(error));
    await call.once('invoice', () => work('invoice'));
    return call.confirm('sure', 'Go on?');
  });
  await round();
  await round({ sure: yes });
  expect(caught).toMatchObject([fields, fields]);
  expect(caught[1]).toBeInstanceOf(base);
});

test('a handler that lets the copy out fails with the reason, and repeats nothing', async () => {
  const { done, work } = flaky(new Declined('No funds'));
  const { round } = await asking(async (call) => {
    try {
      await call.once('card', () => work('card'));
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      await call.once('invoice', () => work('invoice'));
    }
    return call.confirm('sure', 'Go on?');
  });
  await round();
  expect((await round({ sure: yes })).error.message).toMatch(
    /once\("card"\) threw in an earlier round.*`name` or `code`/,
  );
  expect(done).toEqual(['invoice']);
});

test('each answer to "Try again?" brings one more try, with steps in between', async () => {
  let tries = 0;
  const { round } = await asking(async (call) => {
    for (let index = 0; ; index++) {
      try {
        return await call.once('pay', () => (++tries < 4 ? Promise.reject(new Error('down')) : 'paid'));
      } catch {
        await call.once(`note ${index}`, () => {});
        await call.confirm(`again ${index}`, 'Try again?');
      }
    }
  });
  const triesByRound = [];
  let reply = await round();
  while (reply.result.inputRequests && triesByRound.push(tries) < 9) reply = await round({ [`${keysOf(reply)}`]: yes });
  expect({ text: textOf(reply), triesByRound }).toEqual({ text: 'paid', triesByRound: [1, 2, 3] });
});

test('a retry loop that tries more often in a later round does not run beside its fallback', async () => {
  const { done, work } = flaky();
  let rounds = 0;
  const { round } = await asking(async (call) => {
    const card = () => call.once('card', () => work('card'));
    const tried = ++rounds === 1 ? card() : card().catch(card);
    const paid = await tried.catch(() => call.once('invoice', () => work('invoice')));
    await call.confirm('sure', 'Go on?');
    return paid;
  });
  await round();
  expect({ text: textOf(await round({ sure: yes })), done }).toEqual({ text: 'invoice', done: ['invoice'] });
});

test.each([
  { failsAfterMs: 1, winner: 'failed' },
  { failsAfterMs: 40, winner: 'quoted' },
])('a race with a remembered failure keeps its winner: $winner', async ({ failsAfterMs, winner }) => {
  const { round } = await asking(async (call) => {
    const steps = [
      call.once('failing', () => sleep(failsAfterMs).then(() => Promise.reject(new Error('down')))),
      call.once('quote', () => sleep(20, 'quoted')),
    ];
    const first = await Promise.race(steps).catch(() => 'failed');
    await Promise.allSettled(steps);
    await call.once('note', () => {});
    await call.confirm('sure', 'Go on?');
    return first;
  });
  await round();
  expect(textOf(await round({ sure: yes }))).toBe(winner);
});

test('an answer behind a remembered failure is taken while another question is open', async () => {
  const { work } = flaky();
  const { round } = await asking(async (call) => {
    const paid = call.once('card', () => work('card')).catch(() => call.once('invoice', () => work('invoice')));
    const late = paid.then(() => call.confirm('late', 'Late?'));
    await Promise.all([late, isSecondRound && call.confirm('early', 'Early?')]);
    return paid;
  });
  let isSecondRound = false;
  await round();
  isSecondRound = true;
  expect(keysOf(await round({ late: yes }))).toEqual(['early']);
  expect(textOf(await round({ early: yes }))).toBe('invoice');
});

test('a failed step does not run again once a called tool has finished a step in its place', async () => {
  const { done, work } = flaky();
  const invoice = tool('invoice', {
    async run(_, call) {
      await call.once('send', () => work('invoice'));
      return call.confirm('sure', 'Go on?');
    },
  });
  const { round } = await asking(
    (call) => call.once('card', () => work('card')).catch(() => call.callTool('other', 'invoice').then(() => 'other')),
    { capabilities: [invoice] },
  );
  await round();
  expect({ text: textOf(await round({ 'other.sure': yes })), done }).toEqual({ text: 'other', done: ['invoice'] });
});

const outerTries: Record<string, (call: Call, work: () => Promise<string>) => Promise<unknown>> = {
  'a step': (call, work) => call.once('pay', () => call.once('card', work)),
  'a called tool': (call) => call.callTool('pay', 'pay'),
};

test.each(Object.keys(outerTries))('"Try again?" also repeats the failed step inside %s', async (kind) => {
  const { done, work } = flaky();
  const { round } = await asking(
    (call) => {
      const pay = async () => void (await outerTries[kind]?.(call, () => work('card')));
      return pay().catch(async () => {
        await call.once('note', () => {});
        await call.confirm('again', 'Try again?');
        await pay();
      });
    },
    { capabilities: [tool('pay', { run: (_, call) => call.once('card', () => work('card')) })] },
  );
  await round();
  await round({ again: yes });
  expect(done).toEqual(['card']);
});
