import { once } from 'node:events';
import { allowlist, rateLimit } from '@plinth-mcp/access';
import { resultBudget } from '@plinth-mcp/budget';
import { type Call, defineTool, gateway, jsonSchema, relayResult } from '@plinth-mcp/registry';
import { background, memoryBackend, startTask, type TaskBackend, tasks } from '@plinth-mcp/tasks';
import { toolsets } from '@plinth-mcp/toolsets';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { namesOf, site } from './site.fixture.js';

const AT_ONCE = { firstWaitMs: 0 };
const withTasks = { capabilities: { extensions: { 'io.modelcontextprotocol/tasks': {} } } };
const job = (run: (call: Call) => unknown, settings = {}) =>
  defineTool({ name: 'job', traits: [background()], run: (_, call) => run(call), ...settings });
const forEver = ({ signal }: Call) => once(signal, 'abort');
const textOf = (result) => result.content[0].text;

/** A server with long jobs, and clients without the tasks extension. One with `elicitation` accepts every question. */
async function open(
  capabilities,
  longJobs: object | true,
  { outer = [], use = [], backend = memoryBackend(), ...rest } = {},
) {
  const opened = await site(capabilities, {
    ...rest,
    use: [...outer, tasks({ backend, longJobs, pollIntervalMs: 5 }), ...use],
  });
  const principalOf = (id: string) => ({ id, scopes: [], claims: {} });
  function as(id: string, capabilities = {}) {
    const how = { principal: principalOf(id), exchange: { capabilities } };
    const asked: string[] = [];
    async function call(name: string, args?: object, signal?: AbortSignal) {
      for (let round = {}; ; ) {
        const params = { name, arguments: args, ...round };
        const result = await opened.server.dispatch('tools/call', params, { ...how, signal });
        if (result.resultType !== 'input_required') return result;
        const questions = Object.entries(result.inputRequests);
        asked.push(...questions.map(([, { params }]) => params.message));
        const inputResponses = Object.fromEntries(questions.map(([key]) => [key, { action: 'accept' }]));
        round = { requestState: result.requestState, inputResponses };
      }
    }
    async function finish(name: string, args?: object) {
      let result = await call(name, args);
      while (result.structuredContent?.taskId) {
        result = await call('wait_for_task', { taskId: result.structuredContent.taskId });
      }
      return result;
    }
    return {
      asked,
      call,
      finish,
      start: async () => ({ taskId: (await call('job')).structuredContent.taskId }),
      list: async () => (await opened.server.dispatch('tools/list', {}, how)).tools,
    };
  }
  const getTask = (id: string, params) =>
    opened.server.dispatch('tasks/get', params, { principal: principalOf(id), exchange: withTasks });
  return { ...opened, as, getTask };
}

test('a quick job answers as a direct call does, with its result or its error', async () => {
  const broken = job(() => Promise.reject(new Error('secret')), { name: 'broken' });
  const { as } = await open([job(() => ({ rows: 3 }), { traits: [background({ required: true })] }), broken], true);
  expect((await as('ann').call('job')).structuredContent).toEqual({ rows: 3 });
  await expect(as('ann').call('broken')).rejects.toMatchObject({ code: -32603 });
});

describe("a job's result", () => {
  const quote = job(() => ({ price: 100 }), { annotations: { readOnlyHint: true } });

  test.each([
    { name: 'job', args: {}, longJobs: true },
    { name: 'job', args: {}, longJobs: AT_ONCE },
    { name: 'call_read_only_tool', args: { name: 'job' }, longJobs: true },
    { name: 'call_read_only_tool', args: { name: 'job' }, longJobs: AT_ONCE },
  ])('is changed once by middleware for $name, with longJobs: $longJobs', async ({ name, args, longJobs }) => {
    const addTax = async ({ params }, next) => {
      const result = await next();
      const price = result.structuredContent?.price;
      return price && params.name === name ? { ...result, structuredContent: { price: price + 20 } } : result;
    };
    const { as } = await open([quote], longJobs, { outer: [addTax], use: [toolsets()] });
    const result = await as('ann').finish(name, args);
    expect({ text: textOf(result), ...result.structuredContent }).toEqual({ text: '{"price":120}', price: 120 });
  });

  test('can still be refused by middleware in the first call', async () => {
    let passes = 0;
    const withhold = async (_, next) => {
      const result = await next();
      return ++passes === 1 ? result : { isError: true, content: [{ type: 'text', text: 'Withheld' }] };
    };
    const { as } = await open([quote], true, { outer: [withhold] });
    expect(textOf(await as('ann').call('job'))).toBe('Withheld');
  });
});

test('a slow job is the same task to its owner, and nothing to anyone else', async () => {
  const { as, getTask } = await open([job(forEver)], { waitMs: 20 });
  const id = await as('ann').start();
  expect(textOf(await as('ann').call('wait_for_task', id))).toContain('still running');
  for (const name of ['wait_for_task', 'cancel_task']) {
    expect(textOf(await as('bob').call(name, id))).toContain('Unknown task');
  }
  expect(await getTask('ann', id)).toMatchObject({ status: 'working' });
  expect(textOf(await as('ann').call('cancel_task', id))).toContain('has been cancelled');
  expect(await getTask('ann', id)).toMatchObject({ status: 'cancelled' });
  expect(await as('ann').call('wait_for_task', id)).toMatchObject({ isError: true });
});

test('leaving the first call cancels its task, and leaving a wait does not', async () => {
  const signals: AbortSignal[] = [];
  const tool = job((call) => signals.push(call.signal) && forEver(call));
  const leaving = new AbortController();
  const first = (await open([tool], true)).as('ann').call('job', {}, leaving.signal);
  await expect.poll(() => signals).toHaveLength(1);
  leaving.abort();
  await expect(first).rejects.toThrow();
  await expect.poll(() => signals[0].aborted, { timeout: 10_000 }).toBe(true);

  const { as, getTask } = await open([tool], AT_ONCE);
  const id = await as('ann').start();
  await expect(as('ann').call('wait_for_task', id, AbortSignal.timeout(20))).rejects.toThrow();
  expect(await getTask('ann', id)).toMatchObject({ status: 'working' });
  await as('ann').call('cancel_task', id);
});

test.each([
  { kind: 'an object', output: z.object({ rows: z.int() }), good: { rows: 1 }, bad: { rows: 'x' } },
  { kind: 'an array', output: z.array(z.int()), good: [1], bad: ['x'] },
  {
    kind: 'pointers',
    output: jsonSchema({
      type: 'object',
      properties: { a: { $ref: '#/$defs/n' }, b: { $ref: '#/properties/a' }, next: { $ref: '#' } },
      $defs: { n: { type: 'number' } },
    }),
    good: { a: 1, next: { b: 2 } },
    bad: { next: { b: 'x' } },
  },
])('the listed output of $kind allows the id and the result, and no other value', async ({ output, good, bad }) => {
  const { as } = await open([job(() => good, { output })], AT_ONCE);
  const { outputSchema } = (await as('ann').list()).find(({ name }) => name === 'job');
  const allows = new Ajv2020({ strict: false }).compile(outputSchema);
  const pending = (await as('ann').call('job')).structuredContent;
  expect({ pending: allows(pending), good: allows(good), bad: allows(bad) }).toEqual({
    pending: true,
    good: true,
    bad: false,
  });
});

describe.each([true as const, AT_ONCE])('with longJobs: %j, under an allowlist and limits of one', (longJobs) => {
  const front = defineTool({
    name: 'front',
    traits: [gateway.create(true)],
    async run(_, call) {
      await call.confirm('sure', 'gateway');
      return relayResult(await call.callTool('tool', 'job'));
    },
  });

  test.each([
    { name: 'job', start: undefined },
    { name: 'job', start: 'marked' as const },
    { name: 'front', start: undefined },
    { name: 'front', start: 'marked' as const },
  ])('$name (start: $start) asks each question once and runs each step once', async ({ name, start }) => {
    let steps = 0;
    const tool = job(
      async (call) => {
        await call.once('step', () => ++steps);
        await call.confirm('before', 'before');
        await startTask(call);
        return { agreed: await call.confirm('within', 'within'), steps };
      },
      { traits: [background({ start })] },
    );
    const use = [rateLimit({ per: 'principal', limit: 1 }), rateLimit({ per: 'principal', only: [tool], limit: 1 })];
    const { as, audited } = await open([tool, front], longJobs, {
      use,
      guards: [allowlist(() => ({ tools: ['job'] }))],
    });
    const ann = as('ann', { elicitation: {} });
    const result = await (longJobs === true ? ann.call(name) : ann.finish(name));
    expect(result.structuredContent).toMatchObject({ agreed: true, steps: 1 });
    expect(ann.asked).toEqual([...(name === 'front' ? ['gateway'] : []), 'before', 'within']);
    expect(await audited()).not.toContainEqual(expect.stringContaining('refused'));
  });
});

describe.each(['first', 'last'])('with an extension that asks, %s in `use`', (place) => {
  const approval = {
    name: 'approval',
    attach: () => ({
      aroundHandler: ({ capability }, call, next) => call.confirm('approve', `approve ${capability.name}`).then(next),
    }),
  };
  const tool = job(
    async (call) => {
      await call.confirm('before', 'before');
      await startTask(call);
      await call.confirm('second', 'second');
      await call.confirm('third', 'third');
      return 'done';
    },
    { traits: [background({ start: 'marked' })] },
  );
  const use = [rateLimit({ per: 'principal', limit: 1 })];
  const around = place === 'first' ? { outer: [approval], use } : { use: [...use, approval] };

  test("a task's questions are rounds of the first call, which has asked before", async () => {
    const ann = (await open([tool], true, around)).as('ann', { elicitation: {} });
    expect(textOf(await ann.call('job'))).toBe('done');
    expect(ann.asked).toEqual(['approve job', 'before', 'second', 'third']);
  });

  test("a task's questions are rounds of a wait, which has asked before", async () => {
    const ann = (await open([tool], AT_ONCE, around)).as('ann', { elicitation: {} });
    expect(textOf(await ann.call('wait_for_task', await ann.start()))).toBe('done');
    expect(ann.asked).toEqual(['approve job', 'before', 'approve wait_for_task', 'second', 'third']);
  });
});

test('a client that cannot answer gets what a direct call gives it', async () => {
  const polite = job(({ canAsk }) => ({ canAsk: canAsk('form') }), { name: 'polite' });
  const { as } = await open([job((call) => call.confirm('sure', '?')), polite], true);
  expect((await as('ann').call('polite')).structuredContent).toEqual({ canAsk: false });
  await expect(as('ann').call('job')).rejects.toMatchObject({ code: -32021 });
});

test('toolsets list both tools, and their gateway gives an id that the guard of the inner tool protects', async () => {
  let isAllowed = true;
  const tool = job(() => ({ rows: 3 }), { annotations: { readOnlyHint: true }, guard: () => isAllowed });
  const ann = (await open([tool], AT_ONCE, { use: [toolsets()] })).as('ann');
  expect(namesOf(await ann.list())).toEqual(expect.arrayContaining(['wait_for_task', 'cancel_task']));
  const { taskId } = (await ann.call('call_read_only_tool', { name: 'job' })).structuredContent;
  expect((await ann.call('wait_for_task', { taskId })).structuredContent).toEqual({ rows: 3 });
  isAllowed = false;
  expect(textOf(await ann.call('wait_for_task', { taskId }))).toContain('Unknown task');
});

test('under a budget, the id and the outline of a large result both satisfy the listed output', async () => {
  const tool = job(() => ({ text: 'x'.repeat(100_000) }), { output: z.object({ text: z.string() }) });
  const ann = (await open([tool], AT_ONCE, { use: [resultBudget()] })).as('ann');
  const { outputSchema } = (await ann.list()).find(({ name }) => name === 'job');
  const allows = new Ajv2020({ strict: false }).compile(outputSchema);
  const pending = (await ann.call('job')).structuredContent;
  const outline = (await ann.call('wait_for_task', { taskId: pending.taskId })).structuredContent;
  expect(outline).toHaveProperty('largeResult');
  expect({ pending: allows(pending), outline: allows(outline) }).toEqual({ pending: true, outline: true });
});

test('an ordinary tool that calls a background tool gets its finished result', async () => {
  const outer = defineTool({ name: 'outer', run: async (_, call) => textOf(await call.callTool('k', 'job')) });
  const { as } = await open([outer, job(() => 'done')], AT_ONCE);
  expect(textOf(await as('ann').call('outer'))).toBe('done');
});

test.each([() => Promise.reject(new Error('down')), () => new Promise<never>(() => {})])(
  'an outage of the store does not cost the client its id',
  async (read) => {
    const backend: TaskBackend = async (server) => ({ ...(await memoryBackend()(server)), read, take: async () => [] });
    const { as } = await open([job(forEver)], { waitMs: 30 }, { backend });
    expect(await as('ann').start()).toEqual({ taskId: expect.any(String) });
  },
);

test('a shutdown ends a wait at once, with the id', async () => {
  const backend: TaskBackend = async (server) => ({ ...(await memoryBackend()(server)), take: async () => [] });
  const { as, audited } = await open([job(forEver)], AT_ONCE, { backend });
  const id = await as('ann').start();
  const waiting = as('ann').call('wait_for_task', id);
  await audited();
  expect((await waiting).structuredContent).toMatchObject(id);
});
