import { randomBytes } from 'node:crypto';
import type { Db } from './engine.js';
import { one } from './one.js';
import { secrets } from './tables.js';

/** The secret of that name. The first process to ask generates it, and all others get the same. */
export async function keptSecret(db: Db, name: string): Promise<string> {
  const rows = await db
    .insert(secrets)
    .values({ name, value: randomBytes(32).toString('hex') })
    // Unlike "do nothing", this returns the row that is already there.
    .onConflictDoUpdate({ target: secrets.name, set: { name } })
    .returning();
  return one(rows).value;
}
