import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@plinth-mcp/drill/postgres';
import { defineTool } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { background, tasks } from '@plinth-mcp/tasks';
import { postgresBackend } from '@plinth-mcp/tasks/postgres';
import type { Pool } from 'pg';
import { type JobInsert, PgBoss } from 'pg-boss';
import { ratesInTurn } from '../harness/in-turn.js';
import type { Row } from '../harness/row.js';

const SENDERS = 32;
const AT_ONCE = 16;
// Plinth sets these on its connections. Without them, each fetch sorts the whole backlog.
const PLANNER = '-c enable_seqscan=off -c enable_bitmapscan=off -c jit=off';

/** A queue whose jobs do nothing but return a small result. */
interface Queue {
  send(): Promise<unknown>;
  /** Whether a job is waiting or running. */
  isBusy(): Promise<boolean>;
  /** How many results the database holds. */
  countDone(): Promise<number>;
  close(): Promise<void>;
}

const count = async (pool: Pool, from: string) => (await pool.query(`select count(*)::int from ${from}`)).rows[0].count;

const hasJobs = async (pool: Pool, schema: string) =>
  (await count(pool, `(select from ${schema}.job where state < 'completed' limit 1) as job`)) > 0;

async function withPlinth(pool: Pool): Promise<Queue> {
  const app = await createApp({
    info: { name: 'bench', version: '1.0.0' },
    capabilities: [defineTool({ name: 'job', traits: [background()], run: () => ({ done: true }) })],
    server: { use: [tasks({ backend: postgresBackend({ database: pool }), concurrency: AT_ONCE })] },
  });
  const exchange = { capabilities: { extensions: { 'io.modelcontextprotocol/tasks': {} } } };
  return {
    send: () => app.servers.default.dispatch('tools/call', { name: 'job' }, { exchange }),
    isBusy: () => hasJobs(pool, 'plinth_tasks'),
    countDone: () => count(pool, `plinth_tasks.task where state like '%"done":true%'`),
    close: () => app.close(),
  };
}

/**
 * pg-boss at its best for this load. As in Plinth, the jobs that are sent in one turn of the event loop share an insert
 * and its commit. Jobs are fetched in batches, without the pause of `boss.work`, while earlier ones are being completed.
 * An insert wakes the worker, which so neither starts late nor polls on Plinth's clock.
 */
async function withPgBossAlone(url: string, pool: Pool): Promise<Queue> {
  const settings = { supervise: false, schedule: false, openTelemetry: { enabled: false } };
  const boss = await new PgBoss({ connectionString: url, options: PLANNER, ...settings }).start();
  await boss.createQueue('job');
  const unsent: JobInsert[] = [];
  let inserted: Promise<unknown>;
  let isOpen = true;
  let isWanted = false;
  let wake = () => {};

  async function work(): Promise<void> {
    let completing: Promise<unknown> | undefined;
    while (isOpen) {
      isWanted = false;
      const [jobs] = await Promise.all([boss.fetch('job', { batchSize: AT_ONCE }), completing]);
      if (jobs.length > 0) completing = boss.complete('job', jobs, { done: true });
      else if (isOpen && !isWanted) await new Promise<void>((resolve) => (wake = resolve));
    }
    await completing;
  }

  async function insert(): Promise<void> {
    await boss.insert('job', unsent.splice(0));
    isWanted = true;
    wake();
  }

  const working = work();
  return {
    send() {
      if (unsent.push({ data: {} }) === 1) inserted = nextTurn().then(insert);
      return inserted;
    },
    isBusy: () => hasJobs(pool, 'pgboss'),
    countDone: () => count(pool, `pgboss.job where state = 'completed'`),
    async close() {
      isOpen = false;
      wake();
      await working;
      await boss.stop();
    },
  };
}

async function sampleRate(queue: Queue, seconds: number): Promise<number> {
  const before = await queue.countDone();
  const began = performance.now();
  let sent = 0;
  async function sender(): Promise<void> {
    for (; performance.now() - began < seconds * 500; sent++) await queue.send();
  }
  await Promise.all(Array.from({ length: SENDERS }, sender));
  while (await queue.isBusy()) {
    if (performance.now() - began > seconds * 60_000) throw new Error('The queue has not emptied');
    await sleep(50);
  }
  const rate = sent / ((performance.now() - began) / 1000);
  // Counting reads every row, and so is kept off the clock.
  if ((await queue.countDone()) !== before + sent) throw new Error('Not every job has stored its result');
  return rate;
}

/** Tasks against bare pg-boss jobs, on one database and without HTTP. The clock stops once every result is stored. */
export const tasksOnPostgres: Row = {
  name: 'tasks-on-postgres',
  async run(settings) {
    const { contenders, seconds } = settings;
    if (!contenders.includes('plinth')) return [];
    const { url, pool, program } = await startPostgres();
    const queues = new Map<string, Queue>();
    try {
      queues.set('plinth', await withPlinth(pool)).set('pg-boss', await withPgBossAlone(url, pool));
      const subjects = [...queues].map(([label, queue]) => ({ label, sample: () => sampleRate(queue, seconds) }));
      const samples = await ratesInTurn(subjects, settings);
      const ratios = [{ of: 'plinth', to: 'pg-boss', atLeast: 0.7 }];
      return [{ title: 'Tasks on PostgreSQL, started and run', unit: 'a second', better: 'higher', samples, ratios }];
    } finally {
      for (const queue of queues.values()) await queue.close();
      await program.stop();
    }
  },
};
