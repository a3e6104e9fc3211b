import { type Call, jsonSchema, relayResult, ToolError } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { aborted, auth, gate, tool } from '../app.fixture.js';
import type { Middleware } from '../index.js';
import { accept, asking, form, keysOf } from './asking.fixture.js';

test('a nested call is made as the same caller, through middleware, and its progress is passed on', async () => {
  const seen: string[] = [];
  const noting: Middleware = ({ capability, parent, principal }, next) => {
    seen.push(`${parent?.capability?.name} > ${capability?.name} as ${principal?.id}`);
    return next();
  };
  const inner = tool('inner', {
    run(_, { progress }) {
      progress({ progress: 1 });
      throw new ToolError('Sold out');
    },
  });
  const { round } = await asking(async (call) => relayResult(await call.callTool('k', 'inner')), {
    capabilities: [inner],
    server: { auth, use: [noting] },
  });
  const reply = await round(undefined, { as: { id: 'ann' }, meta: { progressToken: 'p' } });
  expect(reply).toMatchObject({
    text: 'Sold out',
    result: { isError: true },
    notifications: [{ params: { progressToken: 'p' } }],
  });
  expect(seen).toEqual(['undefined > t as ann', 't > inner as ann']);
});

test.each([
  [{ guard: () => false }, 200, -32602],
  [{ scopes: ['s'] }, 403, -31403],
])('it cannot reach what its caller could not (%#)', async (settings, status, code) => {
  const { round } = await asking((call) => call.callTool('k', 'inner'), {
    capabilities: [tool('inner', settings)],
    server: { auth },
  });
  expect(await round(undefined, { as: { id: 'ann' } })).toMatchObject({ status, error: { code } });
});

test.each<[string, (call: Call) => Promise<unknown>]>([
  ['a step', (call) => call.once('charge', () => 1).then(() => call.callTool('k', 'scoped'))],
  ['a step beside it', (call) => Promise.all([call.callTool('k', 'scoped'), call.once('charge', () => 1)])],
  ['another call', (call) => call.callTool('charge', 'open').then(() => call.callTool('k', 'scoped'))],
])('a missing scope is a tool error where a step-up would repeat %s', async (_, handler) => {
  const capabilities = [tool('open'), tool('scoped', { scopes: ['s'] })];
  const { round } = await asking(handler, { capabilities, server: { auth } });
  expect(await round(undefined, { as: { id: 'ann' } })).toMatchObject({
    status: 200,
    text: expect.stringContaining('needs s. Earlier steps'),
    result: { isError: true },
  });
});

test('a later round can step up, since its state holds the earlier steps', async () => {
  const charge = vi.fn();
  const { round } = await asking(
    async (call) => {
      await call.once('charge', charge);
      await call.ask('who', form());
      return relayResult(await call.callTool('k', 'scoped'));
    },
    { capabilities: [tool('scoped', { scopes: ['s'] })], server: { auth } },
  );
  await round(undefined, { as: { id: 'ann' } });
  expect(await round({ who: accept('Ann') }, { as: { id: 'ann' } })).toMatchObject({ status: 403 });
  expect(await round({ who: accept('Ann') }, { as: { id: 'ann', scopes: ['s'] } })).toMatchObject({ status: 200 });
  expect(charge).toHaveBeenCalledOnce();
});

test("its questions go out under the caller's key, and each call keeps steps and a flowId of its own", async () => {
  const flowIds: string[] = [];
  const inner = tool('inner', {
    async run(_, call) {
      await call.once('step', () => flowIds.push(call.flowId));
      return call.ask('who', form());
    },
  });
  const { round } = await asking(
    async (call) =>
      (await Promise.all(['a', 'b'].map((key) => call.callTool(key, 'inner')))).map(
        ({ structuredContent }) => structuredContent,
      ),
    { capabilities: [inner] },
  );
  expect(keysOf(await round())).toEqual(['a.who', 'b.who']);
  expect(keysOf(await round({ 'a.who': accept('Ann') }))).toEqual(['b.who']);
  expect(JSON.parse((await round({ 'b.who': accept('Bob') })).text)).toMatchObject([
    { value: { name: 'Ann' } },
    { value: { name: 'Bob' } },
  ]);
  expect({ calls: flowIds.length, distinctFlows: new Set(flowIds).size }).toEqual({ calls: 2, distinctFlows: 2 });
});

test("a question whose key is that of a called tool's question is a question of its own, in any round", async () => {
  const inner = tool('inner', { run: (_, call) => call.confirm('b', 'Inner?') });
  const yes = { action: 'accept' };
  const together = await asking(
    async (call) =>
      Promise.all([call.confirm('a.b', 'Outer?'), call.callTool('a', 'inner').then(({ content }) => content)]),
    { capabilities: [inner] },
  );
  expect(keysOf(await together.round())).toEqual(['a.b', 'a.b#2']);
  expect(keysOf(await together.round({ 'a.b': yes }))).toEqual(['a.b#2']);
  expect(JSON.parse((await together.round({ 'a.b#2': { action: 'decline' } })).text)).toMatchObject([
    true,
    [{ text: 'false' }],
  ]);

  const inTurn = await asking((call) => call.callTool('a', 'inner').then(() => call.confirm('a.b', 'Outer?')), {
    capabilities: [inner],
  });
  expect(keysOf(await inTurn.round())).toEqual(['a.b']);
  expect(keysOf(await inTurn.round({ 'a.b': yes }))).toEqual(['a.b#2']);
  expect(keysOf(await inTurn.round({ 'a.b': yes }))).toEqual(['a.b#2']);
});

test('calls at different places never share a flowId', async () => {
  const flowIds = new Set<string>();
  const leaf = tool('leaf', { run: (_, { flowId }) => flowIds.add(flowId).size });
  const middle = tool('middle', { run: (_, call) => call.callTool('b', 'leaf') });
  const { round } = await asking((call) => Promise.all([call.callTool('a.b', 'leaf'), call.callTool('a', 'middle')]), {
    capabilities: [leaf, middle],
  });
  await round();
  expect(flowIds.size).toBe(2);
});

test('its arguments arrive as they would over the wire', async () => {
  const input = jsonSchema({ type: 'object', properties: { limit: { type: 'integer' }, at: { type: 'string' } } });
  const { round } = await asking(
    async (call) => relayResult(await call.callTool('k', 'inner', { limit: undefined, at: new Date(0) })),
    {
      capabilities: [tool('inner', { input, run: (args) => args })],
    },
  );
  expect((await round()).result.structuredContent).toEqual({ at: '1970-01-01T00:00:00.000Z' });
});

test('an answer does not carry over to a call with other arguments', async () => {
  let amount = 1;
  const inner = tool('inner', { input: jsonSchema({ type: 'object' }), run: (_, call) => call.ask('sure', form()) });
  const { round } = await asking((call) => call.callTool('k', 'inner', { amount: amount++ }), {
    capabilities: [inner],
  });
  await round();
  expect(keysOf(await round({ 'k.sure': accept('Ann') }))).toEqual(['k.sure']);
});

test('a finished call is not made again in later rounds', async () => {
  const run = vi.fn(() => 'charged');
  const { round } = await asking((call) => call.callTool('charge', 'inner').then(() => call.ask('a', form())), {
    capabilities: [tool('inner', { run })],
  });
  await round();
  expect((await round({ a: accept('Ann') })).text).toContain('Ann');
  expect(run).toHaveBeenCalledOnce();
});

test('it is aborted with its caller', async () => {
  const stopped = gate<unknown>();
  const inner = tool('inner', { run: (_, { signal }) => aborted(signal).then(stopped.open) });
  const { round } = await asking((call) => call.callTool('k', 'inner'), { capabilities: [inner] }, { timeoutMs: 10 });
  expect((await round()).error.message).toContain('10 ms');
  await stopped.opened;
});

test('many at once raise no warning', async () => {
  const warned = vi.spyOn(process, 'emitWarning');
  const many = (call: Call) =>
    Promise.all(Array.from({ length: 30 }, (_, index) => call.callTool(`${index}`, 'inner')));
  const { round } = await asking(many, {
    capabilities: [tool('inner', { run: () => new Promise((resolve) => setTimeout(resolve, 5)) })],
  });
  expect(JSON.parse((await round()).text)).toHaveLength(30);
  expect(warned).not.toHaveBeenCalled();
});

test('tools that call each other in a circle fail', async () => {
  const { round, logs } = await asking((call) => call.callTool('k', 't'));
  expect((await round()).error.code).toBe(-32603);
  expect(logs.map(({ err }) => err?.message)).toEqual([expect.stringContaining('nested more than 32 deep')]);
});
