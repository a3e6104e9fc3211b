import { AsyncLocalStorage } from 'node:async_hooks';
import { allowlist, rateLimit } from '@plinth-mcp/access';
import { defineTool } from '@plinth-mcp/registry';
import type { Middleware } from '@plinth-mcp/server';
import { background, tasks } from '@plinth-mcp/tasks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { site } from './site.fixture.js';

const step = defineTool({ name: 'step', run: () => 'ok' });
const job = defineTool({
  name: 'job',
  traits: [background()],
  async run(_, call) {
    for (let index = 0; index < 5; index++) await call.callTool(`step${index}`, 'step');
    return { done: true };
  },
});
const exchange = { capabilities: { extensions: { 'io.modelcontextprotocol/tasks': {} } } };

test('an admitted task is counted once, whatever its worker does, and is audited to its end', async () => {
  const limits = [rateLimit({ per: 'principal', limit: 3 }), rateLimit({ per: 'principal', only: [job], limit: 1 })];
  const guards = [allowlist(() => ({ tools: ['job', 'step'] }))];
  const { as, audited } = await site([job, step], { guards, use: [...limits, tasks({ pollIntervalMs: 200 })] });
  expect(await as('ann').run(job)).toEqual({ done: true });
  await expect(as('ann').run(job)).rejects.toMatchObject({ status: 429 });
  expect(await audited()).toEqual([
    'ann job deferred',
    ...Array(5).fill('ann job step complete'),
    'ann job complete',
    'ann job refused',
  ]);
});

test('a client that polls into a rate limit waits, and still gets the result', async () => {
  const use = [rateLimit({ per: 'principal', limit: 1, windowSeconds: 1 }), tasks({ pollIntervalMs: 1 })];
  const { as } = await site([job, step], { use });
  expect(await as('ann').run(job)).toEqual({ done: true });
});

test('a task outlives the token that started it, and a new token fetches its result', async () => {
  const { server } = await site([job, step], { use: [tasks()] });
  const expiresAt = Date.now() + 60_000;
  const old = { exchange, principal: { id: 'ann', scopes: [], claims: {}, expiresAt } };
  const { taskId } = await server.dispatch('tools/call', { name: 'job' }, old);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(expiresAt);
  onTestFinished(() => clock.mockRestore());
  await expect(server.dispatch('tasks/get', { taskId }, old)).rejects.toMatchObject({ status: 401 });
  const renewed = { exchange, principal: { ...old.principal, expiresAt: expiresAt + 1 } };
  await expect.poll(() => server.dispatch('tasks/get', { taskId }, renewed)).toMatchObject({ status: 'completed' });
});

test('a task inherits no ambient value, such as a trace, from the request that woke its worker', async () => {
  const ambient = new AsyncLocalStorage<string | undefined>();
  const mark: Middleware = ({ transport, principal }, next) =>
    transport === 'internal' ? next() : ambient.run(principal?.id, next);
  const peek = defineTool({ name: 'peek', traits: [background()], run: () => ({ seen: ambient.getStore() ?? null }) });
  const { as } = await site([peek], { use: [mark, tasks({ pollIntervalMs: 10, syncIntervalMs: 60_000 })] });
  expect(await Promise.all([as('ann').run(peek), as('bob').run(peek)])).toEqual([{ seen: null }, { seen: null }]);
});
