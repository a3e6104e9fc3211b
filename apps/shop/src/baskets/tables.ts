import { index, integer, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { products, skuColumn } from '../catalogue/tables.js';

/** Open baskets. Checkout deletes the row. */
export const baskets = pgTable(
  'baskets',
  {
    id: text().primaryKey(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index('baskets_expiry_index').on(table.expiresAt)],
);

/** What is in them. */
export const basketLines = pgTable(
  'basket_lines',
  {
    basketId: text()
      .notNull()
      .references(() => baskets.id, { onDelete: 'cascade' }),
    sku: skuColumn()
      .notNull()
      .references(() => products.sku),
    quantity: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.basketId, table.sku] })],
);
