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
// Which index is best depends on the size of the tables, so plans are not kept for long.
const USES_OF_PLANS = 100;
const PLAN_AFRESH = `discard plans; set plan_cache_mode = force_generic_plan; ${byIndex('session')}`;

/** Runs statements as prepared ones, since planning those of the store costs about as much as running them. */
export class PreparedStatements {
  readonly #names = new Map<string, string>();
  readonly #uses = new WeakMap<NamingConnection, number>();

  async run(connection: NamingConnection, text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
    const uses = this.#uses.get(connection) ?? 0;
    this.#uses.set(connection, uses + 1);
    if (uses % USES_OF_PLANS === 0) await connection.query(PLAN_AFRESH);
    return connection.query({ name: this.#nameOf(text), text }, values);
  }

  #nameOf(text: string): string | undefined {
    if (!this.#names.has(text) && this.#names.size < MAX_STATEMENTS) {
      this.#names.set(text, createHash('sha256').update(text).digest('base64url'));
    }
    return this.#names.get(text);
  }
}
