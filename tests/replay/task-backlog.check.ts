import { defineTool } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { background, tasks } from '@plinth-mcp/tasks';
import { postgresBackend } from '@plinth-mcp/tasks/postgres';
import pg from 'pg';
import { afterAll, expect, test } from 'vitest';
import { startPostgres } from '../../apps/drill/src/rig/postgres.js';

const BACKLOG = 10_000;

const { url, pool, program } = await startPostgres();
afterAll(() => program.stop());

const numberOf = async (query: string): Promise<number> => (await pool.query(`select (${query})::int as n`)).rows[0].n;

test('the rows that are read for a task do not grow with the backlog', { timeout: 120_000 }, async () => {
  const database = new pg.Pool({ connectionString: url, application_name: 'worker' });
  let proceed = () => {};
  const queued = new Promise<void>((resolve) => {
    proceed = resolve;
  });
  const app = await createApp({
    info: { name: 'backlog', version: '1.0.0' },
    capabilities: [defineTool({ name: 'job', traits: [background()], run: () => queued })],
    server: { use: [tasks({ backend: postgresBackend({ database }) })] },
  });
  const exchange = { capabilities: { extensions: { 'io.modelcontextprotocol/tasks': {} } } };
  const start = () => app.servers.default.dispatch('tools/call', { name: 'job' }, { exchange });
  await Promise.all(Array.from({ length: BACKLOG }, start));
  proceed();
  const completed = () => numberOf(`select count(*) from plinth_tasks.task where state like '%"completed"%'`);
  await expect.poll(completed, { timeout: 90_000, interval: 200 }).toBe(BACKLOG);
  await app.close();
  await database.end();
  // A connection hands in its statistics when it ends.
  const connections = () => numberOf(`select count(*) from pg_stat_activity where application_name = 'worker'`);
  await expect.poll(connections, { timeout: 10_000 }).toBe(0);

  const read = await numberOf(
    `select sum(seq_tup_read + idx_tup_fetch) from pg_stat_user_tables where relname in ('job_common', 'task_log')`,
  );
  expect(read / BACKLOG).toBeGreaterThan(1);
  expect(read / BACKLOG).toBeLessThan(30);
});
