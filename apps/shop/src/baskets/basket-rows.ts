import { ToolError } from '@plinth-mcp/registry';
import { and, eq, gt, sql } from 'drizzle-orm';
import { products } from '../catalogue/tables.js';
import type { Db } from '../database/engine.js';
import type { Line } from './basket.js';
import { basketLines, baskets } from './tables.js';

/** The error for a basket that is not open. */
export function unknownBasket(): ToolError {
  return new ToolError('No such basket: it may have expired or been checked out. create_basket starts a new one.');
}

/** Waits for other work on a basket and holds it until the transaction ends. Gives its expiry if it is open. */
export async function lockBasket(tx: Db, basketId: string): Promise<Date | undefined> {
  const [basket] = await tx
    .select()
    .from(baskets)
    .where(and(eq(baskets.id, basketId), gt(baskets.expiresAt, sql`now()`)))
    .for('update');
  return basket?.expiresAt;
}

/** The lines of a basket in SKU order, each with the product's stock. `lock` holds the products too. */
export function readLines(tx: Db, basketId: string, { lock = false } = {}): Promise<(Line & { stock: number })[]> {
  const { sku, name, priceCents, stock } = products;
  const query = tx
    .select({ sku, name, priceCents, stock, quantity: basketLines.quantity })
    .from(basketLines)
    .innerJoin(products, eq(sku, basketLines.sku))
    .where(eq(basketLines.basketId, basketId))
    .orderBy(sku);
  return lock ? query.for('no key update', { of: products }) : query;
}
