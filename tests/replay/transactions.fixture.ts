import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, defineTool, provide, relayResult, ToolError, type Trait, token } from '@plinth-mcp/registry';
import { background, startTask } from '@plinth-mcp/tasks';
import DataLoader from 'dataloader';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { type Connection, type Database, site, Tx, transactions, write } from './site.fixture.js';

type TxCall = Call<{ tx: Connection }>;

const tool = (name: string, run: (call: TxCall) => unknown, traits: Trait[] = []) =>
  defineTool({ name, traits, needs: { tx: Tx }, run: (_, call) => run(call) });

function gate() {
  let open!: () => void;
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

/** What ordinary handlers may do with a transaction for each call, on any database. */
export function testTransactions(database: Database): void {
  beforeEach(async () => void (await database.takeNotes()));

  test.each<[string, (call: TxCall, leave: () => void) => Promise<unknown>]>([
    ['asks', (call) => call.confirm('sure', 'Sure?')],
    ['throws', () => Promise.reject(new ToolError('No'))],
    ['returns', async () => 'done'],
    ['is cancelled', (call, leave) => Promise.resolve(leave()).then(() => sleep(60_000, 0, { signal: call.signal }))],
  ])("a write that outlives a handler which %s never reaches the next tenant's transaction", async (_, end) => {
    const [nextHasBegun, tried, ended] = [gate(), gate(), gate()];
    const client = new AbortController();
    const stray = tool('stray', (call) => {
      const save = async () => {
        await nextHasBegun.opened;
        tried.open();
        await write(call.services.tx, 'stray');
      };
      call.defer(ended.open);
      return Promise.race([end(call, () => client.abort()), save()]);
    });
    const next = tool('next', async ({ services }) => {
      nextHasBegun.open();
      await tried.opened;
      await write(services.tx, 'next');
    });
    const { as, logs } = await site([stray, next], [transactions(database)]);
    await as('north')
      .request('tools/call', { name: 'stray' }, { signal: client.signal })
      .catch(() => {});
    await ended.opened;
    await sleep(20);
    await as('south').callTool('next');
    expect(await database.takeNotes()).toEqual(['next']);
    expect(logs).toContain('The service "transaction" was used after its round had ended, to no effect');
  });

  test('a write beside a question is made once, in the round that has the answer', async () => {
    const both = tool('both', (call) =>
      Promise.all([call.confirm('sure', 'Sure?'), sleep(10).then(() => write(call.services.tx, 'saved'))]).then(
        () => 'ok',
      ),
    );
    const { as } = await site([both], [transactions(database)]);
    await as('north').callTool('both');
    await sleep(30);
    expect(await database.takeNotes()).toEqual(['saved']);
  });

  test('a call that is inside a service at a question ends before the connection is passed on', async () => {
    const Notes = token<{ addSlowly(note: string): Promise<unknown>; connection: Connection }>('notes');
    const notes = provide(Notes, {
      lifetime: 'request',
      transactional: true,
      async create() {
        const connection = await database.connect();
        await connection.query('begin');
        return { connection, addSlowly: (note) => sleep(30).then(() => write(connection, note)) };
      },
      dispose: ({ connection }) => connection.query('rollback').then(() => connection.release()),
    });
    const slow = defineTool({
      name: 'slow',
      needs: { notes: Notes },
      run: (_, call) => Promise.all([call.confirm('sure', 'Sure?'), call.services.notes.addSlowly('stray')]),
    });
    const next = tool('next', ({ services }) =>
      sleep(60)
        .then(() => write(services.tx, 'next'))
        .then(() => {}),
    );
    const { as } = await site([slow, next], [notes, transactions(database)]);
    await as('north').request('tools/call', { name: 'slow' });
    await as('south').callTool('next');
    expect(await database.takeNotes()).toEqual(['next']);
  });

  const pauses = {
    'a question': { pause: (call: TxCall) => call.confirm('pay', 'Pay?'), traits: [] },
    'the start of a task': { pause: startTask, traits: [background({ start: 'marked' })] },
    'a question in a task': { pause: (call: TxCall) => call.confirm('pay', 'Pay?'), traits: [background()] },
  };
  const checkout = (
    { pause, traits }: (typeof pauses)['the start of a task' | 'a question in a task'],
    email = () => {},
  ) =>
    tool(
      'checkout',
      async (call) => {
        await Promise.all([
          call.once('order', () => write(call.services.tx, 'order').then(() => {})),
          call.once('email', () => sleep(5).then(email)),
        ]);
        await pause(call as never);
        await write(call.services.tx, 'payment');
      },
      traits,
    );

  test.each(Object.entries(pauses))('a step that is rolled back at %s runs again, and no other', async (_, how) => {
    const email = vi.fn();
    const { as } = await site([checkout(how, email)], [transactions(database)]);
    await as('north').callTool('checkout');
    expect({ notes: await database.takeNotes(), emails: email.mock.calls.length }).toEqual({
      notes: ['order', 'payment'],
      emails: 1,
    });
  });

  test.each(Object.entries(pauses))(
    'a race that a rolled-back step has won keeps its winner after %s',
    async (_, how) => {
      const race = async (call: TxCall) => {
        const written = gate();
        const order = () => write(call.services.tx, 'order').then(() => sleep(5).then(written.open));
        const winner = await Promise.race([
          call.once('timeout', () => written.opened.then(() => sleep(20, 'timed out'))),
          call.once('order', () => order().then(() => 'ordered')),
        ]);
        await how.pause(call as never);
        return winner;
      };
      const { as } = await site([tool('race', race, how.traits)], [transactions(database)]);
      expect({ winner: await as('north').run('race'), notes: await database.takeNotes() }).toEqual({
        winner: 'ordered',
        notes: ['order'],
      });
    },
  );

  test('a race that a remembered step has won keeps its winner, however quickly the loser runs again', async () => {
    const work = vi.fn().mockReturnValueOnce(sleep(300));
    const race = tool('race', async (call) => {
      const winner = await Promise.race([
        call.once('order', async () => void [write(call.services.tx, 'order'), await work()]),
        call.once('cache', () => sleep(1, 'cached')),
      ]);
      await call.confirm('sure', 'Sure?');
      return winner;
    });
    const { as } = await site([race], [transactions(database)]);
    expect(await as('north').run('race')).toBe('cached');
  });

  test('a step that failed in a called tool which runs again does not take effect beside its fallback', async () => {
    const [card, invoice] = [vi.fn().mockRejectedValueOnce(new Error('Down')), vi.fn()];
    const pay = tool('pay', async (call) => {
      await write(call.services.tx, 'tried');
      return call.once('card', card).then(
        () => 'paid',
        () => 'unpaid',
      );
    });
    const order = tool('order', async (call) => {
      const { content } = await call.callTool('pay', 'pay');
      if (content[0].text === 'unpaid') await call.once('invoice', invoice);
      await call.confirm('sure', 'Sure?');
    });
    const { as } = await site([order, pay], [transactions(database)]);
    await as('north').callTool('order');
    const effects = { cards: card.mock.calls.length, invoices: invoice.mock.calls.length };
    expect({ ...effects, notes: await database.takeNotes() }).toEqual({ cards: 1, invoices: 1, notes: ['tried'] });
  });

  test.each([
    { next: 'goes on without it', isRetried: false, outcome: 'gave another result', notes: [] },
    { next: 'tries it again', isRetried: true, outcome: 'done', notes: ['order'] },
  ])('a step throws only when it runs again, and the handler $next', async ({ isRetried, outcome, notes }) => {
    const lock = vi.fn().mockReturnValueOnce(true).mockRejectedValueOnce(new Error('Deadlock'));
    const order = tool('order', async (call) => {
      const insert = () => call.once('order', async () => void [await lock(), await write(call.services.tx, 'order')]);
      await insert().catch(() => isRetried && insert());
      await call.once('confirmation', () => {});
      await call.confirm('sure', 'Sure?');
      return 'done';
    });
    const { as } = await site([order], [transactions(database)]);
    const ended = await as('north')
      .run('order')
      .catch(({ message }) => message);
    expect({ ended, notes: await database.takeNotes() }).toEqual({ ended: expect.stringContaining(outcome), notes });
  });

  describe.each(Object.entries(pauses))('a step that wrote and threw, and has a fallback before %s,', (_, how) => {
    async function order(isSoldOut: () => boolean) {
      const backOrder = vi.fn();
      const run = async (call: TxCall) => {
        const reserving = call.once('reserve', async () => {
          await write(call.services.tx, 'tried');
          if (isSoldOut()) throw new Error('Sold out');
        });
        await reserving.catch(() => call.once('back order', backOrder));
        await how.pause(call as never);
        return 'done';
      };
      const { as } = await site([tool('order', run, how.traits)], [transactions(database)]);
      const outcome = await as('north')
        .run('order')
        .catch(({ message }) => message);
      return { outcome, notes: await database.takeNotes(), backOrders: backOrder.mock.calls.length };
    }

    test('makes its writes again', async () => {
      expect(await order(() => true)).toEqual({ outcome: 'done', notes: ['tried'], backOrders: 1 });
    });

    test('commits nothing if it then succeeds', async () => {
      expect(await order(vi.fn().mockReturnValueOnce(true))).toEqual({
        outcome: expect.stringContaining('once("reserve") threw before a question'),
        notes: [],
        backOrders: 1,
      });
    });
  });

  test.each(Object.entries(pauses))(
    'where that is not known at %s, the call fails and says what to declare',
    async (_, how) => {
      const { as } = await site([checkout(how)], [transactions(database, {})]);
      await expect(as('north').callTool('checkout')).rejects.toThrow(
        /once\("order"\).*"transaction".*`transactional: true`/,
      );
      expect(await database.takeNotes()).toEqual([]);
    },
  );

  test('steps whose writes go out in one batch all run again', async () => {
    const batched = tool('batched', async (call) => {
      const writer = new DataLoader(async (notes: readonly string[]) => {
        for (const note of notes) await write(call.services.tx, note);
        return notes;
      });
      await Promise.all(['a', 'b', 'c'].map((note) => call.once(note, () => writer.load(note))));
      await call.confirm('sure', 'Sure?');
    });
    const { as } = await site([batched], [transactions(database)]);
    await as('north').callTool('batched');
    expect(await database.takeNotes()).toEqual(['a', 'b', 'c']);
  });

  test('a step runs again if it has used an outbox that writes into the transaction', async () => {
    const Outbox = token<{ tx: Connection; notes: string[] }>('outbox');
    const outbox = provide(Outbox, {
      lifetime: 'request',
      transactional: false,
      needs: { tx: Tx },
      create: ({ tx }) => ({ tx, notes: [] }),
      dispose: ({ tx, notes }) => Promise.all(notes.map((note) => write(tx, note))),
    });
    const order = defineTool({
      name: 'order',
      needs: { outbox: Outbox },
      async run(_, call) {
        await call.once('order', () => call.services.outbox.notes.push('order'));
        await call.confirm('sure', 'Sure?');
      },
    });
    const { as } = await site([order], [transactions(database), outbox]);
    await as('north').callTool('order');
    expect(await database.takeNotes()).toEqual(['order']);
  });

  test('a change that a remembered step has published is sent once, by the round that commits', async () => {
    const send = vi.fn();
    const announce = tool('announce', async (call) => {
      await call.once('announce', () => call.publish({ uri: 'notes://all' }));
      await call.confirm('sure', 'Sure?');
    });
    const server = { auth: () => undefined, subscriptions: { source: () => () => {}, send } };
    const { as } = await site([announce], [transactions(database)], { server });
    await as('north').callTool('announce');
    expect(send.mock.calls.map(([change]) => change)).toEqual([{ tenant: 'north', uri: 'notes://all' }]);
  });

  test('a handler that is stuck past its deadline gives up its connection, and commits nothing', async () => {
    const outcomes: string[] = [];
    const stuck = tool('stuck', (call) => {
      call.defer((outcome) => outcomes.push(outcome));
      return write(call.services.tx, 'stuck').then(() => new Promise(() => {}));
    });
    const { as } = await site([{ ...stuck, timeoutMs: 500 }], [transactions(database)], { limits: { settleMs: 20 } });
    await expect(as('north').callTool('stuck')).rejects.toThrow('took longer');
    await expect.poll(() => outcomes).toEqual(['cancelled']);
    expect(await database.takeNotes()).toEqual([]);
  });

  test('a provider that declares nothing is no obstacle to a question that follows no step of its own', async () => {
    const plain = tool('plain', async (call) => {
      await write(call.services.tx, 'before');
      await call.once('quote', () => 5);
      await call.confirm('sure', 'Sure?');
      await call.once('order', () => write(call.services.tx, 'after').then(() => {}));
    });
    const { as } = await site([plain], [transactions(database, {})]);
    await as('north').callTool('plain');
    expect(await database.takeNotes()).toEqual(['after', 'before']);
  });

  test.each<[string, (call: TxCall, id: string) => Promise<unknown>]>([
    ['a question', (call, id) => call.confirm('sure', `Confirm ${id}?`)],
    ['a later step', (call, id) => call.once('email', () => id).then(() => call.confirm('sure', 'Sure?'))],
  ])('a step that gives a new id when it runs again fails the call, if %s has used the old one', async (_, use) => {
    const order = tool('order', async (call) => {
      const id = await call.once('order', () => write(call.services.tx, 'order').then(() => crypto.randomUUID()));
      await use(call, id);
    });
    const { as } = await site([order], [transactions(database)]);
    await expect(as('north').callTool('order')).rejects.toThrow(/once\("order"\) was rolled back.*call\.flowId/);
    expect(await database.takeNotes()).toEqual([]);
  });

  test('ten callers of a tool that calls another all finish on a pool of ten', async () => {
    const allHaveBegun = gate();
    let begun = 0;
    const outer = tool('outer', async (call) => {
      if (++begun === 10) allHaveBegun.open();
      await allHaveBegun.opened;
      await write(call.services.tx, 'outer');
      return relayResult(await call.callTool('inner', 'inner'));
    });
    const inner = tool('inner', ({ services }) => write(services.tx, 'inner').then(() => 'ok'));
    const { as } = await site([outer, inner], [transactions(database)]);
    const results = await Promise.all(Array.from({ length: 10 }, (_, index) => as(`t${index}`).callTool('outer')));
    expect(results.filter(({ isError }) => isError)).toEqual([]);
    expect(await database.takeNotes()).toHaveLength(20);
  });

  test.each<[string, () => unknown]>([
    ['a ToolError', () => Promise.reject(new ToolError('Sold out'))],
    ['an exception', () => Promise.reject(new Error('bug'))],
    ['its deadline', () => sleep(300)],
  ])("a called tool that fails by %s after using its caller's transaction fails the caller too", async (_, fail) => {
    const inner = { ...tool('inner', ({ services }) => write(services.tx, 'half').then(fail)), timeoutMs: 100 };
    const outer = tool('outer', (call) =>
      call.callTool('inner', 'inner').then(
        () => 'ignored',
        () => 'caught',
      ),
    );
    const { as } = await site([outer, inner], [transactions(database)]);
    await expect(as('north').run('outer')).rejects.toThrow('inner failed partway through');
    expect(await database.takeNotes()).toEqual([]);
  });

  test('one that fails without using it leaves the caller free to go on', async () => {
    const inner = tool('inner', () => Promise.reject(new ToolError('Sold out')));
    const outer = tool('outer', (call) =>
      call
        .callTool('inner', 'inner')
        .then(() => write(call.services.tx, 'plan B'))
        .then(() => {}),
    );
    const { as } = await site([outer, inner], [transactions(database)]);
    await as('north').callTool('outer');
    expect(await database.takeNotes()).toEqual(['plan B']);
  });

  test('a called tool with a transaction of its own commits it, and is not called again', async () => {
    const inner = tool('inner', ({ services }) => write(services.tx, 'inner').then(() => 'ok'));
    const outer = defineTool({
      name: 'outer',
      run: (_, call) => call.callTool('k', 'inner').then(() => call.confirm('a', '?')),
    });
    const { as } = await site([outer, inner], [transactions(database, {})]);
    await as('north').callTool('outer');
    expect(await database.takeNotes()).toEqual(['inner']);
  });
}
