import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { Agent } from 'undici';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CACHE, PATIENT, scripted } from '../scripted-server.fixture.js';

const SSE = { 'content-type': 'Text/Event-Stream; charset=utf-8' };

it.each([
  ['a page', '<html>'],
  ['a batch', '[]'],
  ['no outcome', '{"id":1}'],
  ['another id', '{"id":2,"result":{"content":[]}}'],
  ['the wrong shape', '{"id":1,"result":{"content":"text"}}'],
  ['an unknown result type', '{"id":1,"result":{"resultType":"later","content":[]}}'],
])('refuses %s', async (_name, body) => {
  const { client } = await scripted((_, response) => response.end(body));
  await expect(client.callTool('any')).rejects.toMatchObject({ reason: 'invalid-reply' });
});

it('reads a stream the same wherever it is cut, with any line ending', async () => {
  let plan = { text: '', eol: '\n', size: 1 };
  const { client } = await scripted(async ({ id }, response) => {
    const progress = { method: 'notifications/progress', params: { progress: 1, message: plan.text } };
    const result = JSON.stringify({ id, result: { text: plan.text } }, null, 1).split('\n');
    const lines = ['\uFEFF: hello', 'id: 0', 'data:', '', `data:${JSON.stringify(progress)}`, '', 'event: message'];
    const bytes = Buffer.from([...lines, ...result.map((line) => `data: ${line}`), '', ''].join(plan.eol));
    response.writeHead(200, SSE);
    for (let at = 0; at < bytes.length; at += plan.size) {
      response.write(bytes.subarray(at, at + plan.size));
      await nextTurn();
    }
    response.end();
  });
  const plans = fc.record({
    text: fc.string({ unit: 'grapheme' }),
    eol: fc.constantFrom('\n', '\r\n', '\r'),
    size: fc.integer({ min: 1, max: 60 }),
  });
  const property = fc.asyncProperty(plans, async (next) => {
    plan = next;
    const onProgress = vi.fn();
    expect(await client.request('any', {}, { onProgress })).toEqual({ text: plan.text });
    expect(onProgress.mock.calls).toEqual([[{ progress: 1, message: plan.text }]]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it('closes the streams that a server leaves open after responding', async () => {
  const open = new Set<unknown>();
  const { client } = await scripted(({ id }, response) => {
    open.add(response.on('close', () => open.delete(response)));
    response.writeHead(200, SSE).write(`data: ${JSON.stringify({ id, result: {} })}\n\n`);
  });
  for (let call = 0; call < 30; call++) await client.request('any');
  await expect.poll(() => open.size, PATIENT).toBe(0);
});

it('keeps the connection of a stream that ends with its response', async () => {
  const sockets = new Set<unknown>();
  const dispatcher = new Agent({ connections: 1 });
  onTestFinished(() => dispatcher.close());
  const { client } = await scripted(
    ({ id }, response) => {
      sockets.add(response.socket);
      response.writeHead(200, SSE).end(`data: ${JSON.stringify({ id, result: {} })}\n\n`);
    },
    { dispatcher },
  );
  for (let call = 0; call < 12; call++) await client.request('any');
  expect(sockets.size).toBe(1);
});

it('fails when a stream ends with no response', async () => {
  const { client } = await scripted((_, response) => response.writeHead(200, SSE).end(': bye\n\n'));
  await expect(client.discover()).rejects.toMatchObject({ reason: 'connection' });
});

it.each([{}, SSE])('hangs up on a message that is too large (%j)', async (headers) => {
  const onClose = vi.fn();
  const { client } = await scripted(
    (_, response) =>
      response
        .on('close', onClose)
        .writeHead(200, headers)
        .write(`data: ${'x'.repeat(2000)}`),
    { maxMessageBytes: 1000 },
  );
  await expect(client.discover()).rejects.toThrow('maxMessageBytes');
  await vi.waitFor(() => expect(onClose).toHaveBeenCalled(), PATIENT);
});

it('follows an empty cursor, and stops at one that repeats', async () => {
  const { client, heard } = await scripted(() => ({ ...CACHE, prompts: [], nextCursor: '' }));
  await expect(client.listPrompts()).rejects.toThrow('repeats a cursor');
  expect(heard.map(({ params }) => params.cursor)).toEqual([undefined, '']);
});

it('echoes state only for the round that gave it', async () => {
  const results = [
    { resultType: 'input_required', requestState: 's' },
    { resultType: 'input_required', inputRequests: { constructor: { method: 'roots/list' } } },
    { content: [] },
  ];
  const { client, heard } = await scripted(() => results.shift());
  await client.callTool('any', {}, { answers: { constructor: { roots: [] } } });
  expect(heard.map(({ id, params }) => ({ id, state: params.requestState, answers: params.inputResponses }))).toEqual([
    { id: 1 },
    { id: 2, state: 's' },
    { id: 3, answers: { constructor: { roots: [] } } },
  ]);
});

it('yields what a subscription got before it broke, then throws', async () => {
  const event = (method: string) => `data: ${JSON.stringify({ method: `notifications/${method}` })}\n\n`;
  const { client } = await scripted((_, response) =>
    response.writeHead(200, SSE).end(event('subscriptions/acknowledged') + event('tools/list_changed')),
  );
  const subscription = await client.listen({ toolsListChanged: true });
  expect((await subscription.next()).value).toMatchObject({ method: 'notifications/tools/list_changed' });
  await expect(subscription.next()).rejects.toMatchObject({ reason: 'connection' });
});
