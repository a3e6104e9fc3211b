import type { AuditSink } from '@plinth-mcp/observe';
import { and, desc, inArray, isNull, lt, lte, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../database/engine.js';
import { auditRecords } from './tables.js';

/** Anyone can cause a record of a failed sign-in, so these are also limited by number. */
const KEPT_OF_STRANGERS = 10_000;
/** More than a batch adds, so that a backlog shrinks. */
const PURGE_BATCH = 2000;

/** Writes records to the table. Each batch clears away old ones, so they cannot pile up and no timer is needed. */
export function auditLog(db: Db, keptDays: number): AuditSink {
  const { id, time, principal } = auditRecords;
  const isStranger = isNull(principal);
  const newestSurplus = db
    .select({ time })
    .from(auditRecords)
    .where(isStranger)
    .orderBy(desc(time))
    .offset(KEPT_OF_STRANGERS)
    .limit(1);

  async function purge(condition: SQL | undefined): Promise<void> {
    const oldest = db.select({ id }).from(auditRecords).where(condition).orderBy(time).limit(PURGE_BATCH);
    await db.delete(auditRecords).where(inArray(id, oldest.for('update', { skipLocked: true })));
  }

  return async (records) => {
    await db
      .insert(auditRecords)
      .values([...records])
      .onConflictDoNothing();
    await purge(lt(time, sql`now() - make_interval(days => ${keptDays})`));
    if (records.some((record) => !record.principal)) await purge(and(isStranger, lte(time, newestSurplus)));
  };
}
