import { type Token, token } from '@plinth-mcp/registry';
import { between, desc, eq, gt, sum } from 'drizzle-orm';
import { z } from 'zod';
import { products } from '../catalogue/tables.js';
import type { Db } from '../database/engine.js';
import { dailySales, productSales } from './tables.js';

const DAY_MS = 86_400_000;
const DAYS_PER_STEP = 31;
const BEST_SELLERS = 10;

const Totals = z.object({
  orders: z.int(),
  revenueCents: z.int().describe('Before refunds'),
  refunds: z.int(),
  refundedCents: z.int().describe('Counted on the day of the refund'),
});
type Totals = z.output<typeof Totals>;
const NOTHING: Totals = { orders: 0, revenueCents: 0, refunds: 0, refundedCents: 0 };

/** Totals for a period and for each UTC day in it, with the best-selling products. */
export const SalesReport = Totals.extend({
  days: z.array(Totals.extend({ day: z.string() })),
  bestSellers: z
    .array(z.object({ sku: z.string(), name: z.string(), units: z.int(), revenueCents: z.int() }))
    .describe('Since the shop opened, less refunds'),
});
export type SalesReport = z.output<typeof SalesReport>;

/** Hears of each finished step of a report. */
export type OnStep = (step: { progress: number; total: number; message: string }) => void;

/** Stands for the SalesLedger in `needs`. */
export const Sales: Token<SalesLedger> = token('sales');

/** Reports from the running totals, so its cost depends on the period and not on the number of orders. */
export class SalesLedger {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** The last `dayCount` days, today included. */
  async report(dayCount: number, onStep: OnStep): Promise<SalesReport> {
    const start = Date.now() - (dayCount - 1) * DAY_MS;
    const dayAt = (offset: number) => new Date(start + offset * DAY_MS).toISOString().slice(0, 10);
    const total = Math.ceil(dayCount / DAYS_PER_STEP) + 1;
    const sold = new Map<string, Totals>();
    for (let step = 1; step < total; step++) {
      const last = dayAt(Math.min(step * DAYS_PER_STEP, dayCount) - 1);
      for (const row of await this.#totals(dayAt((step - 1) * DAYS_PER_STEP), last)) sold.set(row.day, row);
      onStep({ progress: step, total, message: `Added up sales until ${last}` });
    }
    const bestSellers = await this.#bestSellers();
    onStep({ progress: total, total, message: 'Ranked the products' });

    const days = Array.from({ length: dayCount }, (_, n) => ({ day: dayAt(n), ...(sold.get(dayAt(n)) ?? NOTHING) }));
    const all = (field: keyof Totals) => days.reduce((subtotal, day) => subtotal + day[field], 0);
    return {
      orders: all('orders'),
      revenueCents: all('revenueCents'),
      refunds: all('refunds'),
      refundedCents: all('refundedCents'),
      days,
      bestSellers,
    };
  }

  #totals(first: string, last: string): Promise<SalesReport['days']> {
    return this.#db
      .select({
        day: dailySales.day,
        orders: sum(dailySales.orders).mapWith(Number),
        revenueCents: sum(dailySales.revenueCents).mapWith(Number),
        refunds: sum(dailySales.refunds).mapWith(Number),
        refundedCents: sum(dailySales.refundedCents).mapWith(Number),
      })
      .from(dailySales)
      .where(between(dailySales.day, first, last))
      .groupBy(dailySales.day);
  }

  #bestSellers(): Promise<SalesReport['bestSellers']> {
    const { sku, units, revenueCents } = productSales;
    return this.#db
      .select({ sku, name: products.name, units, revenueCents })
      .from(productSales)
      .innerJoin(products, eq(products.sku, sku))
      .where(gt(units, 0))
      .orderBy(desc(revenueCents), desc(sku))
      .limit(BEST_SELLERS);
  }
}
