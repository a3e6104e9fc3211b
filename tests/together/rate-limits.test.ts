import { type LimitOptions, type RateLimitOptions, rateLimit } from '@plinth-mcp/access';
import { accept, connectInProcess } from '@plinth-mcp/client';
import { defineTool, relayResult } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { background, memoryBackend, tasks } from '@plinth-mcp/tasks';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { describe, expect, onTestFinished, test } from 'vitest';
import { silent } from './site.fixture.js';

const refund = defineTool({
  name: 'refund',
  run: async (_, call) => ({ agreed: (await call.confirm('first', '?')) && (await call.confirm('second', '?')) }),
});
const relay = (name: string, settings = {}) =>
  defineTool({ name, ...settings, run: async (_, call) => relayResult(await call.callTool('k', 'refund')) });
const late = defineTool({
  name: 'late',
  async run(_, call) {
    await call.confirm('before', '?');
    return relayResult(await call.callTool('k', 'refund'));
  },
});
const capabilities = [refund, late, relay('outer'), relay('job', { traits: [background()] })];

/** Three processes with one store, and a client that sends each request to the next. */
async function limited(options: Partial<RateLimitOptions>) {
  const limiters = new Map<string, RateLimiterMemory>();
  const store: LimitOptions['store'] = (settings) => {
    const limiter = limiters.get(JSON.stringify(settings)) ?? new RateLimiterMemory(settings);
    limiters.set(JSON.stringify(settings), limiter);
    return limiter;
  };
  const backend = memoryBackend();
  const start = () =>
    createApp({
      info: { name: 'site', version: '1.0.0' },
      stateKeys: ['k'.repeat(32)],
      logger: silent,
      capabilities,
      server: {
        use: [rateLimit({ per: 'principal', limit: 1, store, ...options }), tasks({ backend, pollIntervalMs: 5 })],
      },
    });
  const apps = [await start(), await start(), await start()];
  onTestFinished(async () => void (await Promise.all(apps.map((app) => app.close()))));
  const client = connectInProcess(apps, { principal: { id: 'ann' }, answers: () => accept({}) });

  /** Calls a tool round by round, and gives the last round's parameters. */
  async function lastRound(name: string) {
    for (let params: Record<string, unknown> = { name }; ; ) {
      const { requestState, inputRequests } = await client.request('tools/call', params);
      if (!requestState) return params;
      const answers = Object.keys(inputRequests as object).map((key) => [key, { action: 'accept' }]);
      params = { name, requestState, inputResponses: Object.fromEntries(answers) };
    }
  }
  return { client, lastRound };
}

describe.each([
  { kind: 'a general limit', options: {} },
  { kind: 'a limit on the tool', options: { only: [refund] } },
  { kind: 'a limit per capability', options: { per: 'capability' as const } },
])('under $kind', ({ options }) => {
  test.each(['refund', 'outer', 'late', 'job'])('a use of %s counts once, whatever it asks', async (name) => {
    const { client } = await limited(options);
    expect(await client.run(name)).toEqual({ agreed: true });
    await expect(client.run(name)).rejects.toThrow('Too many requests');
  });

  test.each(['refund', 'outer', 'late'])('a resent last round of %s counts again', async (name) => {
    const { client, lastRound } = await limited({ ...options, limit: 2 });
    const params = await lastRound(name);
    expect(await client.request('tools/call', params)).toMatchObject({ structuredContent: { agreed: true } });
    await expect(client.request('tools/call', params)).rejects.toMatchObject({ status: 429 });
  });

  test('a made-up state counts each time, and leaves a real one its round', async () => {
    const { client } = await limited(options);
    const { requestState } = await client.request('tools/call', { name: 'refund' });
    for (const forged of ['v1.forged', 'v1.forged', `${requestState} `]) {
      const sent = client.request('tools/call', { name: 'refund', requestState: forged });
      await expect(sent).rejects.toMatchObject({ status: 429 });
    }
    const inputResponses = { first: { action: 'decline' } };
    expect(await client.request('tools/call', { name: 'refund', requestState, inputResponses })).toMatchObject({
      structuredContent: { agreed: false },
    });
  });

  test('rounds that answer nothing do not go on for ever', async () => {
    const { client } = await limited(options);
    const stall = async () => {
      let requestState: unknown;
      for (let round = 0; round < 30; round++) {
        ({ requestState } = await client.request('tools/call', { name: 'refund', requestState }));
      }
    };
    await expect(stall()).rejects.toMatchObject({ status: 429 });
  });
});

test('a real state buys no request of another kind', async () => {
  const { client } = await limited({});
  const { requestState } = await client.request('tools/call', { name: 'refund' });
  await expect(client.request('tools/list', { requestState })).rejects.toMatchObject({ status: 429 });
});

test('polls have an allowance of their own, of ten a second', async () => {
  const { client } = await limited({ windowSeconds: 5 });
  const polls = Array.from({ length: 200 }, () =>
    client.request('tasks/get', { taskId: 'x' }).catch(({ code }) => code),
  );
  expect((await Promise.all(polls)).filter((code) => code === -32602)).toHaveLength(3 * 50);
});
