import { defineTool } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { background, memoryBackend, type TaskBackend, tasks } from '@plinth-mcp/tasks';
import { z } from 'zod';
import { info } from '../../catalogue/size.js';
import { listen } from './listen.js';

let runs = 0;

const countRun = defineTool({
  name: 'count_run',
  description: 'Say how many tasks have run',
  output: z.object({ runs: z.int() }),
  traits: [background({ required: true })],
  run: () => ({ runs: ++runs }),
});

async function onPglite(): Promise<TaskBackend> {
  const { PGlite } = await import('@electric-sql/pglite');
  const { postgresBackend } = await import('@plinth-mcp/tasks/postgres');
  return postgresBackend({ database: await PGlite.create() });
}

// The load makes more tasks in seconds than the defaults expect in an hour.
const backend = process.env.BENCH_TASKS === 'PGlite' ? await onPglite() : memoryBackend({ maxBytes: 2 ** 31 });

await listen(await createApp({ info, capabilities: [countRun], server: { use: [tasks({ backend, ttlMs: 20_000 })] } }));
