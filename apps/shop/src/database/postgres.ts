import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Db, Engine } from './engine.js';
import { listenForever } from './postgres-listener.js';

/** Opens a pool on a PostgreSQL server. It outlives restarts of the server: only the calls under way fail. */
export function openPostgres(connectionString: string, warn: (error: Error) => void): Engine {
  const config: pg.ClientConfig = {
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // A machine that dies in a checkout must not keep its products locked.
    idle_in_transaction_session_timeout: 30_000,
  };
  const pool = new pg.Pool(config);
  // An `error` event that nobody hears ends the process. Each connection reports its own, idle or in use.
  pool.on('connect', (client) => client.on('error', warn)).on('error', () => {});
  const closing = new AbortController();

  const db: Db = drizzle(pool, { casing: 'snake_case' });
  // drizzle keeps the connection when BEGIN fails, so each restart of the server would shrink the pool.
  db.transaction = async (work, options) => {
    const client = await pool.connect();
    const single: Db = drizzle(client, { casing: 'snake_case' });
    return single.transaction(work, options).finally(() => client.release());
  };

  return {
    db,
    client: pool,
    async migrate(migrationsFolder, seed) {
      const client = await pool.connect();
      try {
        await client.query(`select pg_advisory_lock(hashtext('shop migrations'))`);
        const locked = drizzle(client, { casing: 'snake_case' });
        await migrate(locked, { migrationsFolder });
        await seed(locked);
      } finally {
        // Ending the connection releases the lock.
        client.release(true);
      }
    },
    listen: (channel, listener) => listenForever({ config, channel, listener, warn, signal: closing.signal }),
    async close() {
      closing.abort();
      await pool.end();
    },
  };
}
