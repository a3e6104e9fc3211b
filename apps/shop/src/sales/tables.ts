import { bigint, date, index, pgTable, primaryKey, smallint } from 'drizzle-orm/pg-core';
import { products, skuColumn } from '../catalogue/tables.js';

const counter = () => bigint({ mode: 'number' }).notNull().default(0);

/** Running totals for each UTC day, spread over several rows so that checkouts do not all queue for one. */
export const dailySales = pgTable(
  'daily_sales',
  {
    day: date().notNull(),
    shard: smallint().notNull(),
    orders: counter(),
    revenueCents: counter(),
    refunds: counter(),
    refundedCents: counter(),
  },
  (table) => [primaryKey({ columns: [table.day, table.shard] })],
);

/** Running totals for each product, less refunds. */
export const productSales = pgTable(
  'product_sales',
  {
    sku: skuColumn()
      .primaryKey()
      .references(() => products.sku),
    units: counter(),
    revenueCents: counter(),
  },
  (table) => [index('product_sales_revenue_index').on(table.revenueCents, table.sku)],
);
