import { bigint, integer, pgTable, text } from 'drizzle-orm/pg-core';

/**
 * The columns that rate-limiter-flexible expects, in its order. The migration makes the table unlogged, so that counting
 * a request never waits for the disk.
 */
export const rateLimitCounts = pgTable('rate_limit_counts', {
  key: text().primaryKey(),
  points: integer().notNull().default(0),
  expire: bigint({ mode: 'number' }),
});
