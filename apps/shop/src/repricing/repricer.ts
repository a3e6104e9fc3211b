import { type Token, token } from '@plinth-mcp/registry';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import retry from 'p-retry';
import { skuStartsWith } from '../catalogue/catalogue.js';
import { MOST_PRICE_CENTS } from '../catalogue/product.js';
import { products } from '../catalogue/tables.js';
import { publishChanges } from '../database/change-feed.js';
import type { Db } from '../database/engine.js';
import { one } from '../database/one.js';
import { repricings } from './tables.js';

/** Small enough that a checkout never waits long for a product's row. */
const BATCH = 250;
/** About a minute in all, so that a restart of the database does not leave prices half changed. */
const PATIENCE = { retries: 15, minTimeout: 250, maxTimeout: 5000 };

/** A change to the price of every product whose SKU has a prefix. */
export interface PriceChange {
  readonly percent: number;
  readonly skuPrefix: string;
}

/** Stands for the Repricer in `needs`. */
export const Repricing: Token<Repricer> = token('repricing');

/** Changes prices in batches. A run with the key of an earlier one goes on where that stopped. */
export class Repricer {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Yields the count so far after each batch. `signal` stops it. */
  async *run(
    { percent, skuPrefix }: PriceChange,
    key: string,
    signal: AbortSignal,
  ): AsyncGenerator<{ repriced: number; total: number }> {
    const db = this.#db;
    const basisPoints = Math.round(percent * 100);
    const persist = <T>(step: () => PromiseLike<T>) => retry(step, { ...PATIENCE, signal });
    await persist(() => db.insert(repricings).values({ id: key, basisPoints, skuPrefix }).onConflictDoNothing());
    const total = await persist(() => db.$count(products, skuStartsWith(skuPrefix)));
    for (;;) {
      const { repriced, isDone } = await persist(() => db.transaction((tx) => nextBatch(tx, key)));
      yield { repriced, total };
      if (isDone) return;
    }
  }
}

/** The prices and the bookmark change in one transaction, so no product is repriced twice, even by two workers. */
async function nextBatch(tx: Db, key: string): Promise<{ repriced: number; isDone: boolean }> {
  const run = one(await tx.select().from(repricings).where(eq(repricings.id, key)).for('update'));
  if (run.isDone) return run;
  // Locked in SKU order, as checkout does, so that the two cannot deadlock.
  const batch = await tx
    .select({ sku: products.sku })
    .from(products)
    .where(and(skuStartsWith(run.skuPrefix), gt(products.sku, run.lastSku)))
    .orderBy(products.sku)
    .limit(BATCH)
    .for('no key update');
  const skus = batch.map(({ sku }) => sku);
  const scaled = sql`round(${products.priceCents}::numeric * ${10_000 + run.basisPoints} / 10000)`;
  await tx
    .update(products)
    .set({ priceCents: sql`least(${scaled}, ${MOST_PRICE_CENTS})` })
    .where(inArray(products.sku, skus));
  await publishChanges(tx, 'product', skus);
  const reached = { lastSku: skus.at(-1), repriced: run.repriced + skus.length, isDone: skus.length < BATCH };
  await tx.update(repricings).set(reached).where(eq(repricings.id, key));
  return reached;
}
