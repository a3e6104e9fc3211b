import { type Token, ToolError, token } from '@plinth-mcp/registry';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import type { Line } from '../baskets/basket.js';
import type { Db } from '../database/engine.js';
import { type Page, pageOf } from '../database/page.js';
import { recordRefund } from '../sales/record.js';
import { placeOrder } from './checkout.js';
import type { Order, OrderSummary, Receipt } from './order.js';
import { orderLines, orders } from './tables.js';

type OrderRow = typeof orders.$inferSelect;

/** Stands for the OrderBook in `needs`. */
export const Orders: Token<OrderBook> = token('orders');

/** Places, finds and refunds orders. */
export class OrderBook {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** All or nothing, and the same order however often it is called for one basket. */
  checkout(basketId: string, email: string): Promise<Receipt> {
    return this.#db.transaction((tx) => placeOrder(tx, basketId, email));
  }

  async get(orderId: string): Promise<Order> {
    const row = found(orderId, await selectOrder(this.#db, orderId));
    return { ...summaryOf(row), lines: await selectLines(this.#db, orderId) };
  }

  /** Newest first. The cursor is the last order of the page before, so new orders do not shift later pages. */
  async list({
    email,
    cursor,
    limit,
  }: {
    email?: string;
    cursor?: string;
    limit: number;
  }): Promise<Page<OrderSummary>> {
    const [last] = cursor ? await selectOrder(this.#db, cursor) : [];
    if (cursor && !last) throw new ToolError('The cursor is not a nextCursor from list_orders.');
    const rows = await this.#db
      .select()
      .from(orders)
      .where(and(email ? eq(orders.email, email) : undefined, last && lt(orders.position, last.position)))
      .orderBy(desc(orders.position))
      .limit(limit + 1);
    return pageOf(rows.map(summaryOf), limit, (order) => order.orderId);
  }

  /** Refunds the whole order, once. A repeat with the same key succeeds and does nothing; another key is refused. */
  refund(orderId: string, idempotencyKey: string): Promise<{ refundedCents: number }> {
    return this.#db.transaction(async (tx) => {
      const row = found(orderId, await selectOrder(tx, orderId).for('no key update'));
      if (!row.refundedAt) {
        await tx
          .update(orders)
          .set({ refundedAt: sql`now()`, refundKey: idempotencyKey })
          .where(eq(orders.id, orderId));
        await recordRefund(tx, await selectLines(tx, orderId));
      } else if (row.refundKey !== idempotencyKey) {
        throw alreadyRefunded(orderId);
      }
      return { refundedCents: row.totalCents };
    });
  }

  /** What a refund would pay, and to whom. */
  async quoteRefund(orderId: string): Promise<{ cents: number; email: string }> {
    const row = found(orderId, await selectOrder(this.#db, orderId));
    if (row.refundedAt) throw alreadyRefunded(orderId);
    return { cents: row.totalCents, email: row.email };
  }
}

function selectOrder(db: Db, orderId: string) {
  return db.select().from(orders).where(eq(orders.id, orderId));
}

function selectLines(db: Db, orderId: string): Promise<Line[]> {
  const { sku, name, priceCents, quantity } = orderLines;
  return db
    .select({ sku, name, priceCents, quantity })
    .from(orderLines)
    .where(eq(orderLines.orderId, orderId))
    .orderBy(sku);
}

function found(orderId: string, [row]: OrderRow[]): OrderRow {
  if (!row) throw new ToolError(`No order has the id ${JSON.stringify(orderId)}. list_orders gives valid ones.`);
  return row;
}

function alreadyRefunded(orderId: string): ToolError {
  return new ToolError(`Order ${orderId} is already refunded. Nothing more was paid.`);
}

/** An order's row as tools show it. */
export function summaryOf({ id, email, totalCents, placedAt, refundedAt }: OrderRow): OrderSummary {
  return {
    orderId: id,
    email,
    totalCents,
    status: refundedAt ? 'refunded' : 'placed',
    placedAt: placedAt.toISOString(),
    refundedAt: refundedAt?.toISOString(),
  };
}
