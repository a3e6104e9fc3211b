import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { ratesInTurn } from '../harness/in-turn.js';
import { encode, type Json, type Operation } from '../harness/load.js';
import type { Row } from '../harness/row.js';
import { send } from '../harness/send.js';
import { type ServerProcess, startServer } from '../harness/server-process.js';
import { wrk } from '../harness/wrk.js';

const operationOf = (method: string, params: Json, headers?: Operation['headers']): Operation => ({
  method,
  params,
  headers,
  extensions: { 'io.modelcontextprotocol/tasks': {} },
  check: ({ taskId }) => assert.equal(typeof taskId, 'string'),
});

const start = operationOf('tools/call', { name: 'count_run' });

async function taskOf(server: ServerProcess, operation: Operation): Promise<Json> {
  const [reply] = (await send(server, encode(operation, 0))).messages;
  assert.ok(reply?.result, JSON.stringify(reply));
  operation.check(reply.result as Json, []);
  return reply.result as Json;
}

/** Follows one more task to its result, which counts all that were queued before it. */
async function runsSoFar(server: ServerProcess): Promise<number> {
  const { taskId } = await taskOf(server, start);
  const poll = operationOf('tasks/get', { taskId }, { 'mcp-name': String(taskId) });
  for (; ; await sleep(5)) {
    const { status, result } = await taskOf(server, poll);
    if (status === 'working') continue;
    assert.equal(status, 'completed');
    return (result as { structuredContent: { runs: number } }).structuredContent.runs;
  }
}

async function sampleRate(server: ServerProcess, seconds: number): Promise<number> {
  const before = await runsSoFar(server);
  const began = performance.now();
  await wrk(server.url as URL, { marker: 'taskId', variety: 100, operation: () => start }, seconds);
  const runs = (await runsSoFar(server)) - before;
  return runs / ((performance.now() - began) / 1000);
}

/** Tasks accepted, queued and run. The clock stops when the queue is empty, so a backlog earns nothing. */
export const tasks: Row = {
  name: 'tasks',
  async run(settings) {
    const started = new Map<string, ServerProcess>();
    try {
      for (const label of settings.contenders.includes('plinth') ? ['memory', 'PGlite'] : []) {
        const env = { BENCH_TASKS: label };
        started.set(label, await startServer({ label, contender: 'plinth', entry: 'tasks', env }, settings));
      }
      const subjects = [...started].map(([label, server]) => ({
        label,
        sample: () => sampleRate(server, settings.seconds),
      }));
      const samples = await ratesInTurn(subjects, settings);
      return [{ title: 'Background tasks, started and run', unit: 'a second', better: 'higher', samples, ratios: [] }];
    } finally {
      for (const server of started.values()) await server.stop();
    }
  },
};
