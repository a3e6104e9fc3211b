import { within } from '@plinth-mcp/server/extension';
import type { Db } from 'pg-boss';
import { byIndex, type NamingConnection, PreparedStatements } from './planning.js';
import { dbOf, type Queryable, type Sql } from './sql.js';

interface Connection extends Queryable {
  /** The process that the server named when the connection was made. A pooler makes one up. */
  readonly processID?: number | null | undefined;
  release(destroy?: boolean): void;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
}

/** What is used of a pool. */
export interface PoolLike extends Queryable {
  connect(): Promise<Connection>;
}

/** A pool of `pg` itself, whose settings another can be made from. */
interface PgPool extends PoolLike, NodeJS.EventEmitter {
  readonly options: { readonly password?: unknown };
  readonly ending: boolean;
  end(): Promise<void>;
}

// A machine that dies in a transaction must not keep a task's row locked.
const BOUNDED = `set local idle_in_transaction_session_timeout = '30s'`;
const SPARE_CONNECTION_MS = 1000;

// A lost connection also fails the query under way; its event only needs a listener.
const ignore = () => {};

/**
 * Reaches the database of the app's pool, all of whose connections handlers may be holding. The store therefore has a
 * pool of its own, and reserves a connection where it still shares them: behind a pooler, or in a pool of another make.
 */
export async function onPool(appPool: PoolLike, connections: number): Promise<Sql> {
  const own = 'options' in appPool ? copyOf(appPool as PgPool, connections) : undefined;
  const pool = own ?? appPool;
  const reserve = !own || (await isBehindPooler(own)) ? new ReservedConnection(pool) : undefined;
  return {
    backend: 'postgres',
    // A pooler may lose prepared statements between transactions.
    db: reserve
      ? { executeSql: (text, values) => reserve.run((db) => db.executeSql(text, values)) ?? pool.query(text, values) }
      : preparing(pool),
    transaction: (work) => reserve?.run(work) ?? inTransaction(pool, work),
    expectHandlers: async (areRunning) => (areRunning ? reserve?.take() : reserve?.giveBack()),
    async close() {
      await reserve?.giveBack();
      if (own && !own.ending) await own.end();
    },
  };
}

function copyOf(appPool: PgPool, max: number): PgPool {
  const { options } = appPool;
  const Pool = appPool.constructor as new (options: object) => PgPool;
  // pg hides the password from a spread.
  const pool = new Pool({ ...options, password: options.password, max, min: 0 });
  // The app's listeners may set a role or a search path.
  return pool.on('error', ignore).on('connect', (connection) => appPool.emit('connect', connection));
}

/** Lends `work` a connection, and closes it on a failure: that rolls back, whatever state it is in. */
async function withConnection<T>(pool: PoolLike, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await borrow(pool);
  try {
    const value = await work(connection);
    putBack(connection);
    return value;
  } catch (error) {
    connection.release(true);
    throw error;
  }
}

async function borrow(pool: PoolLike): Promise<Connection> {
  const connection = await pool.connect();
  connection.on('error', ignore);
  return connection;
}

function putBack(connection: Connection): void {
  connection.off('error', ignore);
  connection.release();
}

function preparing(pool: PoolLike): Db {
  const statements = new PreparedStatements();
  return {
    // A text without values may hold several statements, and those cannot be prepared.
    executeSql: (text, values) =>
      values?.length
        ? withConnection(pool, (connection) => statements.run(connection as NamingConnection, text, values))
        : pool.query(text),
  };
}

function isBehindPooler(pool: PoolLike): Promise<boolean> {
  return withConnection(pool, async (connection) => {
    const { rows } = await dbOf(connection).executeSql('select pg_backend_pid() as pid');
    return rows[0].pid !== connection.processID;
  });
}

function inTransaction<T>(pool: PoolLike, work: (db: Db) => Promise<T>): Promise<T> {
  return withConnection(pool, async (connection) => {
    await connection.query(`begin; ${BOUNDED}`);
    const value = await work(dbOf(connection));
    await connection.query('commit');
    return value;
  });
}

/**
 * One of the connections that handlers share, kept for the store. A pooler such as PgBouncer lends them for a
 * transaction at a time, so handlers could hold them all. This one stays lent, because each commit begins the next
 * transaction. In between it holds no lock and no snapshot.
 */
class ReservedConnection {
  readonly #pool: PoolLike;
  #connection: Connection | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(pool: PoolLike) {
    this.#pool = pool;
  }

  /** Reserves a connection, unless it would be the last. */
  take(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#connection) return;
      const connection = await borrow(this.#pool);
      try {
        await connection.query(`begin; ${BOUNDED}`);
        await within(SPARE_CONNECTION_MS, 'the wait for a spare connection', () => this.#pool.query('select 1'));
        this.#connection = connection;
      } catch {
        connection.release(true);
      }
    }).catch(ignore);
  }

  giveBack(): Promise<void> {
    return this.#inTurn(async () => {
      const connection = this.#connection;
      this.#connection = undefined;
      await connection?.query('commit').then(
        () => putBack(connection),
        () => connection.release(true),
      );
    });
  }

  /** Runs a transaction on the reserved connection, or gives nothing if there is none. */
  run<T>(work: (db: Db) => Promise<T>): Promise<T> | undefined {
    if (!this.#connection) return undefined;
    return this.#inTurn(async () => {
      const connection = this.#connection;
      if (!connection) return inTransaction(this.#pool, work);
      try {
        // `now()` is the time at which the transaction began.
        await connection.query(`commit and chain; ${BOUNDED}; ${byIndex('local')}`);
        const value = await work(dbOf(connection));
        await connection.query(`commit and chain; ${BOUNDED}`);
        return value;
      } catch (error) {
        this.#connection = undefined;
        connection.release(true);
        throw error;
      }
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(ignore);
    return done;
  }
}
