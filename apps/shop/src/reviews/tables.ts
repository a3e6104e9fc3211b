import { bigint, foreignKey, index, pgTable, smallint, text, timestamp, unique } from 'drizzle-orm/pg-core';
import { skuColumn } from '../catalogue/tables.js';
import { orderLines } from '../orders/tables.js';

/** At most one review for each line of an order. */
export const reviews = pgTable(
  'reviews',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    orderId: text().notNull(),
    sku: skuColumn().notNull(),
    rating: smallint().notNull(),
    comment: text().notNull(),
    writtenAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    unique('reviews_line_unique').on(table.orderId, table.sku),
    foreignKey({
      name: 'reviews_line_fk',
      columns: [table.orderId, table.sku],
      foreignColumns: [orderLines.orderId, orderLines.sku],
    }),
    index('reviews_sku_index').on(table.sku, table.id),
  ],
);
