import { bigint, index, pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** An export copies nothing: it marks which orders belong to it, and who may read them. */
export const orderExports = pgTable(
  'order_exports',
  {
    id: text().primaryKey(),
    /** From `identityOf`. */
    owner: text().notNull(),
    /** The position of the last order in it. */
    lastPosition: bigint({ mode: 'number' }).notNull(),
    expiresAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index('order_exports_expiry_index').on(table.expiresAt)],
);
