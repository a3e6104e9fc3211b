import type { ServerOptions } from '@plinth-mcp/server';
import { describe, expect, it, vi } from 'vitest';
import { type AuditOptions, type AuditRecord, type AuditSink, argumentsDigest, audit } from '../index.js';
import { observed, traceId, traceparent } from '../observed.fixture.js';

const key = 'k'.repeat(32);

async function audited(options: Partial<AuditOptions> = {}, server: ServerOptions = {}) {
  const records: AuditRecord[] = [];
  const sink = vi.fn<AuditSink>((batch) => records.push(...batch));
  const site = await observed({ ...server, use: [...(server.use ?? []), audit({ key, sink, ...options })] });
  const stored = (count: number) => vi.waitUntil(() => records.length >= count && records, 5000);
  const spilled = () => site.log.flatMap((line) => (line.audit ? [line.audit as AuditRecord] : []));
  return { ...site, records, sink, stored, spilled };
}

describe('a record', () => {
  it('says who used what, with a digest in place of the arguments', async () => {
    const { call, client, stored } = await audited();
    await client.listTools();
    await call('pay', { arguments: { cents: 5, card: '4111' }, _meta: { traceparent } });
    expect(await stored(1)).toEqual([
      {
        id: expect.stringMatching(/^[\da-f-]{36}$/),
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        server: 'default',
        transport: 'http',
        method: 'tools/call',
        kind: 'tool',
        capability: 'pay',
        principal: 'ann',
        tenant: 'acme',
        clientId: 'desk-7',
        clientName: 'desk',
        clientVersion: '2',
        address: '127.0.0.1',
        traceId,
        argumentsDigest: argumentsDigest(key, { card: '4111', cents: 5 }),
        outcome: 'complete',
        durationMs: expect.toSatisfy((ms) => ms > 3),
      },
    ]);
  });

  it('has a digest that depends on the key and on every value', () => {
    const digests = [argumentsDigest(key, { a: 1 }), argumentsDigest(key, { a: '1' }), argumentsDigest('x', { a: 1 })];
    expect(new Set(digests).size).toBe(3);
    expect(() => audit({ key: 'short' })).toThrow('32 characters');
  });

  it.each([
    ['decline', 'tool_error', undefined],
    ['crash', 'failed', -32603],
    ['scoped', 'refused', -31403],
    ['hidden', 'refused', -32602],
    ['made-up', 'refused', -32602],
    ['late', 'timed_out', -32603],
    ['wait', 'cancelled', undefined],
  ])('of the tool %s says %s', async (capability, outcome, errorCode) => {
    const { call, stored } = await audited();
    await call(capability);
    expect(await stored(1)).toMatchObject([{ capability, outcome, errorCode }]);
  });

  it('is made for questions, inner tools, reads, completions and chosen methods', async () => {
    const { dispatch, stored } = await audited(
      { methods: ['shop/job'] },
      { handlers: { 'shop/job': () => ({ resultType: 'task' }) } },
    );
    await dispatch('tools/call', { name: 'confirm' });
    await dispatch('tools/call', { name: 'checkout' });
    await dispatch('resources/read', { uri: 'shop://customers/private' });
    await dispatch('resources/read', { uri: 'other://private' });
    const ref = { type: 'ref/resource', uri: 'shop://customers/{email}' };
    await dispatch('completion/complete', { ref, argument: { name: 'email', value: 'private' } });
    await dispatch('shop/job');
    const records = await stored(7);
    expect(records).toMatchObject([
      { capability: 'confirm', outcome: 'input_required', transport: 'internal' },
      { capability: 'pay', calledBy: 'checkout', principal: 'ann' },
      { capability: 'checkout', calledBy: undefined },
      { capability: 'customer', argumentsDigest: argumentsDigest(key, { uri: 'shop://customers/private' }) },
      { capability: undefined, outcome: 'refused' },
      { capability: 'customer', method: 'completion/complete' },
      { method: 'shop/job', outcome: 'deferred' },
    ]);
    expect(JSON.stringify(records)).not.toContain('private');
  });

  it('is made for refusals before the middleware, and by middleware listed earlier', async () => {
    const { knock, call, stored } = await audited(
      {},
      { use: [(request, next) => (request.capability ? Promise.reject(new Error('no')) : next())] },
    );
    await knock({ 'mcp-method': 'tools/call', 'mcp-name': 'pay' });
    await knock({ authorization: 'Bearer ann' });
    await knock({ authorization: 'Bearer ann', 'mcp-method': 'prompts/get' });
    await call('pay');
    expect(await stored(3)).toMatchObject([
      { outcome: 'refused', errorCode: -31401, capability: 'pay', principal: undefined, address: '127.0.0.1' },
      { outcome: 'refused', errorCode: -32700, principal: 'ann' },
      { outcome: 'failed', capability: 'pay' },
    ]);
  });

  it("keeps a caller's text short and storable", async () => {
    const { dispatch, stored } = await audited();
    await dispatch('tools/call', { name: `\0\n\ud800${'😀'.repeat(5000)}` });
    expect((await stored(1))[0]?.capability).toBe(`\uFFFD\uFFFD\uFFFD${'😀'.repeat(98)}\uFFFD…`);
  });

  it('goes to the logger when there is no sink', async () => {
    const { call, spilled } = await audited({ sink: undefined });
    await call('pay');
    expect(spilled()).toMatchObject([{ capability: 'pay', outcome: 'complete' }]);
  });
});

describe('a sink', () => {
  const greet = (dispatch: (method: string, params: object) => unknown, times: number) =>
    Promise.all(Array.from({ length: times }, () => dispatch('prompts/get', { name: 'greet' })));

  it('gets batches, and all that is left when the app closes', async () => {
    const { app, dispatch, sink, records } = await audited();
    await greet(dispatch, 600);
    await app.close();
    expect(new Set(records.map(({ id }) => id)).size).toBe(600);
    expect(sink.mock.calls.map(([batch]) => batch.length)).toEqual([500, 100]);
  });

  it('that fails gets the same batch again, and fails no call', async () => {
    const { call, sink, stored, spilled } = await audited();
    sink.mockRejectedValueOnce(new Error('down')).mockImplementationOnce(() => JSON.parse('{'));
    expect(await call('pay')).toMatchObject({ content: [{ text: 'paid' }] });
    const records = await stored(1);
    expect({ batches: sink.mock.calls.map(([batch]) => batch), logged: spilled() }).toEqual({
      batches: [records, records, records],
      logged: records,
    });
  });

  it('has the records of calls that may write before they are answered, many to a batch', async () => {
    const { dispatch, sink, records } = await audited();
    const hadRecord = async (_: unknown, cents: number) => {
      await dispatch('tools/call', { name: 'pay', arguments: { cents } });
      return records.some((record) => record.argumentsDigest === argumentsDigest(key, { cents }));
    };
    expect(await Promise.all(Array.from({ length: 100 }, hadRecord))).toEqual(Array(100).fill(true));
    expect(sink.mock.calls.length).toBeLessThan(50);
  });

  it('that hangs stalls no call: those that may write are in the log when they are answered', async () => {
    const { dispatch, spilled } = await audited({ sink: () => new Promise(() => {}) });
    await greet(dispatch, 1);
    await dispatch('tools/call', { name: 'checkout' });
    await dispatch('tools/call', { name: 'crash' });
    expect(spilled().map(({ capability }) => capability)).toEqual(['pay', 'checkout', 'crash']);
  });

  it.each([() => new Promise(() => {}), () => Promise.reject(new Error('down'))])(
    'that stays broken holds no more than the queue, and each record reaches the log once',
    async (broken) => {
      const { app, dispatch, spilled } = await audited({ sink: broken, queueSize: 10 });
      await greet(dispatch, 25);
      expect(spilled()).toHaveLength(15);
      await app.close();
      expect({ spilled: spilled().length, distinct: new Set(spilled().map(({ id }) => id)).size }).toEqual({
        spilled: 25,
        distinct: 25,
      });
    },
  );

  it('that is slow keeps room for known callers during a run of 401s', async () => {
    const { knock, dispatch, spilled } = await audited({ sink: () => new Promise(() => {}), queueSize: 4 });
    for (let count = 0; count < 5; count++) await knock();
    await greet(dispatch, 2);
    expect(spilled().map(({ errorCode }) => errorCode)).toEqual([-31401, -31401, -31401]);
  });
});
