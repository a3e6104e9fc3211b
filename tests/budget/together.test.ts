import { rateLimit } from '@plinth-mcp/access';
import { budget } from '@plinth-mcp/budget';
import { accept, type Client, connectInProcess } from '@plinth-mcp/client';
import { type Call, defineTool, relayResult } from '@plinth-mcp/registry';
import { background, tasks } from '@plinth-mcp/tasks';
import { toolsets } from '@plinth-mcp/toolsets';
import { defineView, forViewsOnly, showsIn, ui } from '@plinth-mcp/ui';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { NOT_KEPT, value } from './list.fixture.js';
import { giving, outlineIn, readAll, site } from './site.fixture.js';

const auth = () => undefined;
const withoutTasks = { tasks: false };
const longJobs = () => tasks({ pollIntervalMs: 5, longJobs: { firstWaitMs: 0 } });

async function waitFor(client: Client, name: string, args = {}) {
  const { taskId } = (await client.run(name, args, withoutTasks)) as { taskId: string };
  return client.callTool('wait_for_task', { taskId }, withoutTasks);
}

test('reading pages uses up no rate limit', async () => {
  const { client } = await site([giving('get', value)], {}, { use: [rateLimit({ per: 'principal', limit: 1 })] });
  expect(await readAll(client, { id: outlineIn(await client.callTool('get')).id })).toBe(JSON.stringify(value));
  await expect(client.callTool('get')).rejects.toMatchObject({ status: 429 });
});

describe('a kept result passes the guard of a tool that an earlier round called', () => {
  const viaMiddle = (call: Call) => call.callTool('middle', 'middle');
  test.each([
    ['directly', (call: Call) => call.callTool('secret', 'secret'), []],
    [
      'within a step',
      (call: Call) => call.once('step', async () => JSON.stringify(await call.callTool('secret', 'secret'))),
      [],
    ],
    ['through another tool', viaMiddle, []],
    ['in a task', viaMiddle, [background()]],
  ])('%s', async (_, fetchSecret, traits) => {
    let isAllowed = true;
    const secret = giving('secret', 'hidden', { guard: () => isAllowed });
    const middle = defineTool({
      name: 'middle',
      run: async (_, call) => relayResult(await call.callTool('secret', 'secret')),
    });
    const report = defineTool({
      name: 'report',
      traits,
      run: async (_, call) => ({ found: await fetchSecret(call), isSure: await call.confirm('go', 'Go?'), ...value }),
    });
    const { client } = await site([secret, middle, report], {}, { use: [tasks({ pollIntervalMs: 5 })] });
    const { id } = outlineIn(await client.callTool('report', {}, { answers: { go: accept({}) } }));
    expect(await readAll(client, { id, pointer: '/found' })).toContain('hidden');
    isAllowed = false;
    await expect(readAll(client, { id })).rejects.toThrow(NOT_KEPT);
  });
});

describe('a long job', () => {
  test.each([
    ['by name', 'job', {}],
    ['through a gateway', 'call_write_tool', { name: 'job' }],
  ])('keeps its own budget when it was called %s', async (_, name, args) => {
    const job = giving('job', value, { traits: [background(), budget(1_000_000)] });
    const { client } = await site([job], {}, { use: [longJobs(), toolsets({ writes: true })] });
    expect((await waitFor(client, name, args)).structuredContent).toEqual(value);
  });

  test("passes its tool's guard and scopes when it is the wait that outlines it", async () => {
    let isAllowed = true;
    const job = giving('job', 'Done', { traits: [background()], scopes: ['read'], guard: () => isAllowed });
    const { as } = await site([job], undefined, {
      auth,
      use: [
        longJobs(),
        async ({ params }, next) => {
          const result = await next();
          return params.name === 'wait_for_task' ? { ...result, structuredContent: value } : result;
        },
      ],
    });
    const client = as('ann', { scopes: ['read'] });
    const { id } = outlineIn(await waitFor(client, 'job'));
    expect(await readAll(client, { id, pointer: '/content/0/text' })).toBe('Done');
    await expect(readAll(as('ann'), { id })).rejects.toMatchObject({ status: 403 });
    isAllowed = false;
    await expect(readAll(client, { id })).rejects.toThrow(NOT_KEPT);
  });

  test('gives a program that calls by definition its result, not an id', async () => {
    const output = z.object({ count: z.int().optional() });
    const job = defineTool({ name: 'job', output, traits: [background()], run: () => ({ count: 3 }) });
    const { client } = await site([job], {}, { use: [longJobs()] });
    expect(await client.run(job, {}, withoutTasks)).toEqual({ count: 3 });
  });

  test('that asks a client which cannot answer is refused as a direct call is', async () => {
    const job = defineTool({ name: 'job', traits: [background()], run: (_, call) => call.confirm('go', 'Go?') });
    const { client } = await site([job], {}, { use: [longJobs()] });
    await expect(waitFor(client, 'job')).rejects.toMatchObject({ code: -32021 });
  });
});

describe('views', () => {
  const view = defineView({ name: 'chart', uri: 'ui://site/chart', html: '<p></p>' });
  const capabilities = { extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } } };

  async function views() {
    const chart = giving('chart', value, { traits: [showsIn(view)] });
    const tools = [
      chart,
      giving('points', value, { traits: [forViewsOnly()] }),
      giving('small_points', value, { traits: [forViewsOnly(), budget(5000)] }),
    ];
    const { app } = await site([view, ...tools], {}, { use: [ui(), toolsets({ writes: true })] });
    return { host: connectInProcess(app, { capabilities }), plain: connectInProcess(app) };
  }

  test('a view gets all the structured content, and the model an outline', async () => {
    const { host } = await views();
    const result = await host.callTool('chart');
    expect(result.structuredContent).toEqual(value);
    expect(JSON.stringify(result.content).length).toBeLessThan(25_000);
    expect(await readAll(host, { id: outlineIn(result).id })).toBe(JSON.stringify(value));
  });

  test('where no view is shown, both copies are outlined', async () => {
    const { host, plain } = await views();
    expect(await plain.run('chart')).toHaveProperty('largeResult');
    expect(await host.run('call_write_tool', { name: 'chart' })).toHaveProperty('largeResult');
  });

  test('a tool for views only has no budget, unless it is given one', async () => {
    const { host, plain } = await views();
    expect((await host.callTool('points')).content).toEqual([{ type: 'text', text: JSON.stringify(value) }]);
    expect(await readAll(plain, { id: outlineIn(await plain.callTool('small_points')).id })).toBe(
      JSON.stringify(value),
    );
  });
});
