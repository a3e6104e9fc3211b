import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineTool, provide, ToolError } from '@plinth-mcp/registry';
import { drizzle } from 'drizzle-orm/node-postgres';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { afterAll, expect, test } from 'vitest';
import { startPostgres } from '../../apps/drill/src/rig/postgres.js';
import { root, samples } from '../docs/samples.js';
import { testRandomHandlers } from './random-handlers.fixture.js';
import { type Database, site } from './site.fixture.js';
import { testTransactions } from './transactions.fixture.js';

const { pool, program } = await startPostgres();
await pool.query('create table notes (note text)');
afterAll(() => program.stop());

const database: Database = {
  connect: () => pool.connect(),
  takeNotes: async () => (await pool.query('delete from notes returning note')).rows.map(({ note }) => note).sort(),
};

testTransactions(database);
testRandomHandlers(database, 200);

async function importDrizzleRecipe() {
  const folder = join(root, 'tests/replay/.samples');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'drizzle.ts'), samples.find(({ code }) => code.includes('drizzle-orm'))?.code ?? '');
  return import(join(folder, 'drizzle.ts'));
}

const recipe = await importDrizzleRecipe();
const providers = [provide(recipe.Database, () => drizzle(pool)), ...recipe.transactionPerCall];
const notes = pgTable('notes', { note: text() });
const needs = { tx: recipe.Tx };

test("the guide's provider for drizzle commits, rolls back, and shuts out stray queries and savepoints", async () => {
  const order = defineTool({
    name: 'order',
    needs,
    async run(_, call) {
      const { tx } = call.services as { tx: ReturnType<typeof drizzle> };
      await call.once('order', () => tx.insert(notes).values({ note: 'order' }).returning());
      await call.confirm('pay', 'Pay?');
      await tx.transaction((savepoint) => savepoint.insert(notes).values({ note: 'payment' }));
      return { rows: structuredClone(await tx.select().from(notes)) };
    },
  });
  const failing = defineTool({
    name: 'failing',
    needs,
    async run(_, call) {
      const { tx } = call.services as { tx: ReturnType<typeof drizzle> };
      const builtEarly = tx.insert(notes).values({ note: 'built early' });
      await tx.insert(notes).values({ note: 'rolled back' });
      void sleep(30).then(() => builtEarly);
      void sleep(30).then(() => tx.insert(notes).values({ note: 'late' }).returning());
      void tx.transaction((savepoint) => sleep(30).then(() => savepoint.insert(notes).values({ note: 'savepoint' })));
      throw new ToolError('No');
    },
  });
  const slow = defineTool({ name: 'slow', needs, run: () => sleep(100, 'committed') });

  const { as } = await site([order, failing, slow], providers);
  expect(await as('north').run('order')).toEqual({ rows: [{ note: 'order' }, { note: 'payment' }] });
  await expect(as('north').run('failing')).rejects.toThrow('No');
  expect((await as('south').callTool('slow')).isError).toBeUndefined();
  expect({ notes: await database.takeNotes(), busy: pool.totalCount - pool.idleCount }).toEqual({
    notes: ['order', 'payment'],
    busy: 0,
  });
});

test("the guide's provider for drizzle fails a call that caught an SQL error, unless a savepoint undid it", async () => {
  const catching = (name: string, divide: (tx: ReturnType<typeof drizzle>) => Promise<unknown>) =>
    defineTool({
      name,
      needs,
      async run(_, call) {
        const { tx } = call.services as { tx: ReturnType<typeof drizzle> };
        await tx.insert(notes).values({ note: name });
        await divide(tx).catch(() => {});
        return 'saved';
      },
    });
  const bare = catching('bare', (tx) => tx.execute('select 1/0'));
  const guarded = catching('guarded', (tx) => tx.transaction((savepoint) => savepoint.execute('select 1/0')));

  const { as } = await site([bare, guarded], providers);
  await expect(as('north').run('bare')).rejects.toMatchObject({ code: -32603 });
  expect(await as('north').run('guarded')).toBe('saved');
  expect({ notes: await database.takeNotes(), busy: pool.totalCount - pool.idleCount }).toEqual({
    notes: ['guarded'],
    busy: 0,
  });
});
