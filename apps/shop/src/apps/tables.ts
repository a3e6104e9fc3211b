import { pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** The apps that third parties host for the admin server. */
export const installedApps = pgTable('installed_apps', {
  /** The prefix of its tools' names. */
  prefix: text().primaryKey(),
  /** JSON text: `jsonb` would reorder a schema's properties. */
  manifest: text().notNull(),
  /** What calls to it are signed with. */
  secret: text().notNull(),
  installedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
