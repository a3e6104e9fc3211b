import { bigint, index, integer, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { products, skuColumn } from '../catalogue/tables.js';

/** Placed orders. */
export const orders = pgTable(
  'orders',
  {
    id: text().primaryKey(),
    /** Orders the list. It is never shown, since it would tell shoppers how much the shop sells. */
    position: bigint({ mode: 'number' }).notNull().unique().generatedAlwaysAsIdentity(),
    /** Outlives the basket, so that a repeated checkout finds its order. */
    basketId: text('basket_id').notNull().unique(),
    email: text().notNull(),
    totalCents: integer().notNull(),
    placedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
    refundedAt: timestamp({ withTimezone: true }),
    /** The idempotency key of the refund. */
    refundKey: text(),
  },
  (table) => [index('orders_email_index').on(table.email, table.position)],
);

/** What was bought, with the name and price that it had then. */
export const orderLines = pgTable(
  'order_lines',
  {
    orderId: text()
      .notNull()
      .references(() => orders.id),
    sku: skuColumn()
      .notNull()
      .references(() => products.sku),
    name: text().notNull(),
    priceCents: integer().notNull(),
    quantity: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.sku] })],
);
