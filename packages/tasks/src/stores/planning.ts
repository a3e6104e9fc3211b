import { createHash } from 'node:crypto';
import type { Queryable } from './sql.js';

/** A connection of `pg`, which prepares a statement when it first sees its name. */
export interface NamingConnection extends Queryable {
  query(text: string | { name: string | undefined; text: string }, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/**
 * Makes the planner walk an index, as every statement of the store can. A queue is mostly empty when its statistics are
 * taken, so after a burst each fetch would otherwise read and sort the whole backlog. A scan that cannot be avoided then
 * looks costly enough to compile, hence `jit`.
 */
export function byIndex(scope: 'session' | 'local'): string {
  return ['enable_seqscan', 'enable_bitmapscan', 'jit'].map((name) => `set ${scope} ${name} = off`).join('; ');
}

// pg-boss writes the size of a fetch into its text, so a high concurrency makes many.
const MAX_STATEMENTS = 100;
// A plan that was made for an empty queue is slow on a full one.
const KEEP_PLANS_MS = 500;
const PLAN_AFRESH = `discard plans; set plan_cache_mode = force_generic_plan; ${byIndex('session')}`;

/** Runs statements as prepared ones, since planning those of the store costs about as much as running them. */
export class PreparedStatements {
  readonly #names = new Map<string, string>();
  readonly #plannedAt = new WeakMap<NamingConnection, number>();

  async run(connection: NamingConnection, text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
    if (performance.now() - (this.#plannedAt.get(connection) ?? -Infinity) > KEEP_PLANS_MS) {
      await connection.query(PLAN_AFRESH);
      this.#plannedAt.set(connection, performance.now());
    }
    return connection.query({ name: this.#nameOf(text), text }, values);
  }

  #nameOf(text: string): string | undefined {
    if (!this.#names.has(text) && this.#names.size < MAX_STATEMENTS) {
      this.#names.set(text, createHash('sha256').update(text).digest('base64url'));
    }
    return this.#names.get(text);
  }
}
