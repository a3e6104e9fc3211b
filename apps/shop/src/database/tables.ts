import { pgTable, text } from 'drizzle-orm/pg-core';

/** Secrets that the shop generated because the environment gave none. */
export const secrets = pgTable('secrets', {
  name: text().primaryKey(),
  value: text().notNull(),
});
