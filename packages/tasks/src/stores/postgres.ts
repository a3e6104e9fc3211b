import { createHash } from 'node:crypto';
import type { Server } from '@plinth-mcp/server';
import { LONGEST_TIMER, wholeNumber } from '@plinth-mcp/server/extension';
import { type Db, type Job, PgBoss } from 'pg-boss';
import { repeat } from '../repeat.js';
import { sleep } from '../waits.js';
import { batched } from './batched.js';
import { onPglite, type PgliteLike } from './pglite.js';
import { onPool, type PoolLike } from './pool.js';
import { Pulse } from './pulse.js';
import { ReadAhead } from './read-ahead.js';
import type { Delivery, TaskBackend, TaskStore } from './store.js';
import { type TaskColumns, TaskTables, type Write } from './task-tables.js';

/** What `postgresBackend` takes. */
export interface PostgresOptions {
  /** A `pg` pool or a PGlite database, or the way to get one from the app's services. It stays yours to close. */
  readonly database: PoolLike | PgliteLike | ((server: Server) => PoolLike | PgliteLike);
  /** The schema for the tables, made if it is missing. Default `plinth_tasks`. */
  readonly schema?: string;
  /** How long a worker may be silent before its tasks count as interrupted. At least 10. Default 15. */
  readonly deadAfterSeconds?: number;
  /** How many connections it opens at most, with the settings of your pool and beside it. At least 2. Default 4. */
  readonly connections?: number;
}

type Ticket = Pick<Delivery, 'taskId' | 'turn'>;
type HeldJob = Pick<Job, 'id' | 'retryCount'>;

const BEATS_UNTIL_DEAD = 5;
// Nobody waits for a finished job to go, so many can share a statement.
const DELETE_AFTER_MS = 20;
const UNIQUE_VIOLATION = '23505';
// A larger write goes alone, so that a batch stays far below the size that a statement may have.
const BATCHED_CHARACTERS = 65_536;
// A task's own deadline, retries and expiry are what count, so those of its job are as wide as they can be.
const JOB_LIMITS = {
  retryLimit: 1_000_000,
  expireInSeconds: 14 * 24 * 60 * 60,
  retentionSeconds: Math.ceil(LONGEST_TIMER / 1000),
};

/** Keeps tasks in PostgreSQL or PGlite and queues them with pg-boss. Any process can run or report on any task. */
export function postgresBackend(options: PostgresOptions): TaskBackend {
  const { database, schema = 'plinth_tasks', deadAfterSeconds = 15, connections = 4 } = options;
  wholeNumber('connections', connections, 2);
  wholeNumber('deadAfterSeconds', deadAfterSeconds, 10, 3600);
  if (!/^[a-z_][a-z\d_]{0,49}$/.test(schema)) {
    throw new RangeError(`schema must be up to 50 lower-case letters, digits and underscores, not "${schema}"`);
  }
  const beatSeconds = Math.floor(deadAfterSeconds / BEATS_UNTIL_DEAD);

  return async (server) => {
    const { logger } = server;
    const driver = typeof database === 'function' ? database(server) : database;
    const sql = 'exec' in driver ? onPglite(driver) : await onPool(driver, connections);
    const { db, backend, transaction } = sql;
    const queue = `tasks-${createHash('sha256').update(server.identity).digest('hex').slice(0, 24)}`;
    const tables = new TaskTables(db, schema, queue);
    const boss = new PgBoss({
      db,
      backend,
      schema,
      createSchema: false,
      supervise: false,
      schedule: false,
      registerInstance: false,
      openTelemetry: { enabled: false },
    });
    const warn = (err: unknown) => logger.warn({ err }, 'The upkeep of the task queue failed');
    boss.on('error', warn);
    try {
      await tables.createSchema();
      await boss.start();
      await boss.createQueue(queue);
      await tables.create();
    } catch (error) {
      await boss.stop({ graceful: false });
      await sql.close?.();
      throw error;
    }

    const held = new Set<HeldJob>();
    const pulse = new Pulse(beatSeconds * 1000);
    const stopBeating = repeat(beatSeconds * 1000, async () => {
      try {
        await sql.expectHandlers?.(held.size > 0);
        await (held.size > 0 ? boss.touch(queue, [...held]) : db.executeSql('select 1'));
        pulse.beat();
      } catch (error) {
        warn(error);
      }
    });
    const stopUpkeep = repeat(beatSeconds * 1000, async () => {
      await tables.purge().catch(warn);
      await requeueAbandoned().catch(warn);
    });

    /** The pulse is read after the query, which may itself have waited for as long as the others' heartbeats. */
    async function requeueAbandoned(): Promise<void> {
      const silent = await tables.silentJobs();
      if (silent.length > 0 && pulse.isSteady) await boss.fail(queue, silent);
    }

    const deleteJob = batched(
      (jobs: HeldJob[]) => boss.deleteJob(queue, jobs).then(() => []),
      () => sleep(DELETE_AFTER_MS),
    );

    function deliveryOf({ data, version, expiresAt, state, log, id, retryCount }: Job<Ticket> & TaskColumns): Delivery {
      const job = { id, retryCount };
      held.add(job);
      const settle = (how: () => Promise<unknown>) => async () => {
        if (held.delete(job)) await how();
      };
      const [finish, release] = [settle(() => deleteJob(job)), settle(() => boss.fail(queue, job))];
      const record = state === null ? undefined : { id: data.taskId, version, expiresAt, state };
      return { taskId: data.taskId, turn: data.turn, attempt: retryCount, stored: { record, log }, finish, release };
    }

    /** pg-boss gives its statement to `executeSql`. On PGlite, its other queries would wait for a transaction for ever. */
    function enqueue(writes: Write[], executeSql: Db['executeSql']): Promise<unknown> {
      const jobs = writes.map(({ record }) => ({
        ...JOB_LIMITS,
        heartbeatSeconds: deadAfterSeconds,
        data: { taskId: record.id, turn: record.version } satisfies Ticket,
      }));
      return boss.insert(queue, jobs, { db: { executeSql } });
    }

    async function writeAndQueue(write: Write): Promise<boolean> {
      let isWritten = false;
      await enqueue([write], (...insert) =>
        transaction(async (db) => {
          [isWritten = false] = await tables.write([write], db);
          return isWritten ? db.executeSql(...insert) : { rows: [] };
        }),
      );
      return isWritten;
    }

    const create = batched(async (writes: Write[]) => {
      try {
        await enqueue(writes, (...insert) => tables.insertWith(writes, ...insert));
        return writes.map(() => true);
      } catch (error) {
        if ((error as { code?: string }).code !== UNIQUE_VIOLATION) throw error;
        return Promise.all(writes.map(writeAndQueue));
      }
    });
    const update = batched((writes: Write[]) => tables.write(writes));
    const ahead = new ReadAhead(async (batchSize) => {
      const jobs = await boss.fetch(queue, {
        batchSize,
        db: { executeSql: (...fetch) => tables.readWith(...fetch) },
      });
      const deliveries = (jobs as (Job<Ticket> & TaskColumns)[]).map(deliveryOf);
      if (deliveries.length > 0) await sql.expectHandlers?.(true);
      return deliveries;
    }, warn);

    return {
      async write(record, effects) {
        const write = { record, effects };
        const isSmall = record.state.length + (effects.append?.length ?? 0) <= BATCHED_CHARACTERS;
        if (isSmall && !effects.enqueue) return update(write);
        if (isSmall && record.version === 1) return create(write);
        if (effects.enqueue) return writeAndQueue(write);
        const [isWritten] = await tables.write([write]);
        return isWritten === true;
      },
      read: batched((ids: string[]) => tables.read(ids)),
      readLog: batched((ids: string[]) => tables.readLogs(ids)),
      versions: (ids) => tables.versions(ids),
      take: (count) => ahead.take(count),
      isBlocked: () => sql.isBlocked?.() ?? false,
      async close() {
        await Promise.all([ahead.close(), stopBeating(), stopUpkeep()]);
        await boss.stop({ graceful: false });
        await sql.close?.();
      },
    } satisfies TaskStore;
  };
}
