import { randomInt } from 'node:crypto';
import { type SQL, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { type Line, totalOf } from '../baskets/basket.js';
import type { Db } from '../database/engine.js';
import { dailySales, productSales } from './tables.js';

const SHARDS = 8;

/** Adds an order to the running totals. The lines must be in SKU order, which is the order of locking. */
export async function recordSale(tx: Db, lines: readonly Line[]): Promise<void> {
  await addToProducts(tx, lines, 1);
  await addToToday(tx, { orders: 1, revenueCents: totalOf(lines) });
}

/** Takes an order off the products' totals, and counts its refund today. The lines must be in SKU order. */
export async function recordRefund(tx: Db, lines: readonly Line[]): Promise<void> {
  await addToProducts(tx, lines, -1);
  await addToToday(tx, { refunds: 1, refundedCents: totalOf(lines) });
}

async function addToProducts(tx: Db, lines: readonly Line[], sign: 1 | -1): Promise<void> {
  await tx
    .insert(productSales)
    .values(lines.map((line) => ({ sku: line.sku, units: sign * line.quantity, revenueCents: sign * totalOf([line]) })))
    .onConflictDoUpdate({
      target: productSales.sku,
      set: { units: added(productSales.units), revenueCents: added(productSales.revenueCents) },
    });
}

async function addToToday(tx: Db, amounts: Omit<typeof dailySales.$inferInsert, 'day' | 'shard'>): Promise<void> {
  await tx
    .insert(dailySales)
    .values({ day: sql`(now() at time zone 'UTC')::date`, shard: randomInt(SHARDS), ...amounts })
    .onConflictDoUpdate({
      target: [dailySales.day, dailySales.shard],
      set: {
        orders: added(dailySales.orders),
        revenueCents: added(dailySales.revenueCents),
        refunds: added(dailySales.refunds),
        refundedCents: added(dailySales.refundedCents),
      },
    });
}

function added(column: PgColumn): SQL {
  return sql`${column} + excluded.${sql.identifier(toSnakeCase(column.name))}`;
}
