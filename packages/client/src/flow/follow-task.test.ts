import type { ServerResponse } from 'node:http';
import { expect, it, vi } from 'vitest';
import { accept, connectHttp } from '../index.js';
import { AuthorizationError } from '../oauth/index.js';
import { controlTimers, PATIENT, scripted } from '../scripted-server.fixture.js';

const task = { taskId: 't1', status: 'working', ttlMs: null, pollIntervalMs: 10 };
const done = { status: 'completed', result: { content: [], structuredContent: { n: 1 } } };
const question = { method: 'elicitation/create', params: { message: 'Sure?', requestedSchema: {} } };

/** Each poll gets the next of `states`, and the last one from then on. */
function serveTask(...states: (object | ((response: ServerResponse) => unknown))[]) {
  return scripted(({ method }, response) => {
    if (method === 'tools/call') return { ...task, resultType: 'task' };
    if (method !== 'tasks/get') return {};
    const state = states.length > 1 ? states.shift() : states[0];
    return typeof state === 'function' ? state(response) : { ...task, ...state };
  });
}

it('declares the extension, polls by task id, and reports each change', async () => {
  const { client, heard } = await serveTask({}, { statusMessage: 'Half' }, { statusMessage: 'Half' }, done);
  const seen: unknown[] = [];
  const value = await client.run('slow', {}, { onTask: (now) => seen.push(now.statusMessage ?? now.status) });
  expect({ value, seen }).toEqual({ value: { n: 1 }, seen: ['working', 'Half', 'completed'] });
  expect(heard.map(({ headers }) => headers['mcp-name'])).toEqual(['slow', 't1', 't1', 't1', 't1']);
  for (const { params } of heard) expect(JSON.stringify(params._meta)).toContain('io.modelcontextprotocol/tasks');
  await client.request('other', {}, { tasks: false });
  expect(JSON.stringify(heard.at(-1)?.params)).not.toContain('tasks');
});

it('answers each question once, however often a poll shows it', async () => {
  const asking = { status: 'input_required', inputRequests: { a: question } };
  const { client, heard } = await serveTask(
    asking,
    asking,
    { ...asking, inputRequests: { a: question, b: question } },
    done,
  );
  await client.callTool('slow', {}, { answers: (_, { key }) => accept({ key }) });
  const updates = heard.filter(({ method }) => method === 'tasks/update');
  expect(updates.map(({ params }) => params.inputResponses)).toEqual([
    { a: accept({ key: 'a' }) },
    { b: accept({ key: 'b' }) },
  ]);
});

it('cancels the task on abort, without waiting for the next poll', async () => {
  const { client, heard } = await serveTask({ statusMessage: 'Busy', pollIntervalMs: 600_000 });
  const controller = new AbortController();
  const call = client.callTool('slow', {}, { signal: controller.signal });
  await vi.waitFor(() => expect(heard).toHaveLength(2), PATIENT);
  controller.abort('enough');
  await expect(call).rejects.toBe('enough');
  expect(heard.at(-1)).toMatchObject({ method: 'tasks/cancel', headers: { 'mcp-name': 't1' } });
});

it('leaves the task running when the client closes', async () => {
  const { client, heard } = await serveTask({});
  await expect(client.callTool('slow', {}, { onTask: () => client.close() })).rejects.toMatchObject({
    reason: 'closed',
  });
  expect(heard.map(({ method }) => method)).toEqual(['tools/call']);
});

it('polls on through a broken connection and a busy server', async () => {
  const { client } = await serveTask(
    (response) => response.destroy(),
    {},
    (response) => response.writeHead(503).end(),
    done,
  );
  expect((await client.followTask('t1')).structuredContent).toEqual({ n: 1 });
});

it.each([
  [
    { status: 'failed', error: { code: -32603, message: 'Broke' } },
    { name: 'ServerError', code: -32603 },
  ],
  [{ status: 'cancelled' }, { reason: 'cancelled' }],
  [{ status: 'completed' }, { reason: 'invalid-reply' }],
  [{ ttlMs: 30 }, { reason: 'timeout' }],
  [{ status: 'input_required', inputRequests: { a: question } }, { reason: 'unanswered' }],
])('rejects for the state %j', async (state, error) => {
  const { client } = await serveTask(state);
  await expect(client.callTool('slow')).rejects.toMatchObject(error);
});

it.each([1e15, 3_600_000])("ends with the task's life when asked to poll every %d ms", async (pollIntervalMs) => {
  const { client } = await scripted(({ method }) => ({
    ...task,
    ...(method === 'tools/call' && { resultType: 'task' }),
    ttlMs: 100,
    pollIntervalMs,
  }));
  await expect(client.callTool('slow')).rejects.toMatchObject({ reason: 'timeout' });
});

it('still reads the result of a task whose interval is longer than its life', async () => {
  const { client } = await scripted(({ method }) =>
    method === 'tools/call' ? { ...task, resultType: 'task', ttlMs: 100, pollIntervalMs: 1e15 } : { ...task, ...done },
  );
  expect(await client.run('slow')).toEqual({ n: 1 });
});

it.each([
  { ttlMs: 50_000, seconds: 55 },
  { ttlMs: null, seconds: 86_400 },
])('gives up on a Retry-After of $seconds s for a life of $ttlMs ms', async ({ ttlMs, seconds }) => {
  const { client } = await serveTask({ ttlMs }, (response) =>
    response.writeHead(503, { 'retry-after': String(seconds) }).end(),
  );
  await expect(client.callTool('slow')).rejects.toMatchObject({ status: 503, retryAfterMs: seconds * 1000 });
});

it("does not wait for a poll's reply past the task's life", async () => {
  controlTimers();
  const { client } = await serveTask({ ttlMs: 100_000 }, () => new Promise(() => vi.advanceTimersByTime(100_000)));
  await expect(client.callTool('slow', {}, { timeoutMs: Infinity })).rejects.toMatchObject({ reason: 'timeout' });
});

it('polls again when the authorization server is away, and not when it refuses', async () => {
  const { url } = await serveTask(done);
  const follow = (error: AuthorizationError) => {
    const client = connectHttp(url, { auth: { token: vi.fn().mockRejectedValueOnce(error) } });
    return client.followTask('t1').finally(() => client.close());
  };
  const away = new AuthorizationError('Away', undefined, 503);
  expect((await follow(away)).structuredContent).toEqual({ n: 1 });
  await expect(follow(new AuthorizationError('No', 'invalid_client', 401))).rejects.toThrow('No');
});

it('leaves the task running when an answerer throws, so that it can be followed again', async () => {
  const asking = { status: 'input_required', inputRequests: { a: question } };
  const { client, heard } = await serveTask(asking, asking, done);
  await expect(client.callTool('slow', {}, { answers: () => Promise.reject('ask later') })).rejects.toBe('ask later');
  expect((await client.followTask('t1', { answers: { a: accept() } })).structuredContent).toEqual({ n: 1 });
  expect(heard.map(({ method }) => method)).not.toContain('tasks/cancel');
});

it('refuses a task in reply to anything but a tool call', async () => {
  const { client } = await scripted(() => ({ ...task, resultType: 'task', messages: [] }));
  await expect(client.getPrompt('any')).rejects.toThrow('resultType "task"');
});
