import { identityOf } from '@plinth-mcp/envelope';
import { type Principal, type Token, token } from '@plinth-mcp/registry';
import { and, count, eq, gt, inArray, lte, max, sql } from 'drizzle-orm';
import type { Db } from '../database/engine.js';
import { one } from '../database/one.js';
import { type Page, pageOf } from '../database/page.js';
import type { Order } from '../orders/order.js';
import { summaryOf } from '../orders/orders.js';
import { orderLines, orders } from '../orders/tables.js';
import { randomId } from '../random-id.js';
import { orderExports } from './tables.js';

/** How many orders one read gives. */
export const ORDERS_PER_PAGE = 200;

/** Stands for the OrderExports in `needs`. */
export const Exports: Token<OrderExports> = token('exports');

/** All orders up to one moment, to be read page by page for a day. */
export class OrderExports {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async create(owner: Principal | undefined): Promise<{ exportId: string; orders: number; expiresAt: string }> {
    const db = this.#db;
    await db.delete(orderExports).where(lte(orderExports.expiresAt, sql`now()`));
    const all = one(await db.select({ count: count(), last: max(orders.position) }).from(orders));
    const expiresAt = sql`now() + interval '1 day'`;
    const values = { id: randomId('export'), owner: identityOf(owner), lastPosition: all.last ?? 0, expiresAt };
    const made = one(await db.insert(orderExports).values(values).returning());
    return { exportId: made.id, orders: all.count, expiresAt: made.expiresAt.toISOString() };
  }

  /** Whether an export is this caller's, and has not expired. */
  async belongsTo(exportId: string, caller: Principal | undefined): Promise<boolean> {
    const { id, owner, expiresAt } = orderExports;
    const isTheirs = and(eq(id, exportId), eq(owner, identityOf(caller)), gt(expiresAt, sql`now()`));
    return (await this.#db.$count(orderExports, isTheirs)) > 0;
  }

  /** Oldest first, from after the order `after`. Undefined if there is no such order. */
  async page(exportId: string, after: string | undefined): Promise<Page<Order> | undefined> {
    const db = this.#db;
    const [start] =
      after === undefined ? [{ position: 0 }] : await db.select().from(orders).where(eq(orders.id, after));
    if (!start) return undefined;
    const end = db.select({ last: orderExports.lastPosition }).from(orderExports).where(eq(orderExports.id, exportId));
    const rows = await db
      .select()
      .from(orders)
      .where(and(gt(orders.position, start.position), lte(orders.position, end)))
      .orderBy(orders.position)
      .limit(ORDERS_PER_PAGE + 1);

    const byId = new Map<string, Order>(rows.map((row) => [row.id, { ...summaryOf(row), lines: [] }]));
    const lines = await db
      .select()
      .from(orderLines)
      .where(inArray(orderLines.orderId, [...byId.keys()]))
      .orderBy(orderLines.sku);
    for (const { orderId, ...line } of lines) byId.get(orderId)?.lines.push(line);
    return pageOf([...byId.values()], ORDERS_PER_PAGE, (order) => order.orderId);
  }
}
