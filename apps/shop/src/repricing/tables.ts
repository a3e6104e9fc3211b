import { boolean, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';
import { skuColumn } from '../catalogue/tables.js';

/** Every repricing, and how far it has come. */
export const repricings = pgTable('repricings', {
  /** The idempotency key. */
  id: text().primaryKey(),
  basisPoints: integer().notNull(),
  skuPrefix: text().notNull(),
  /** The last product that has its new price. */
  lastSku: skuColumn().notNull().default(''),
  repriced: integer().notNull().default(0),
  isDone: boolean().notNull().default(false),
  startedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
