import { propagation, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { ErrorCode, type Middleware, ProtocolError, type ServerOptions } from '@plinth-mcp/server';
import { describe, expect, it, vi } from 'vitest';
import { telemetry } from '../index.js';
import { callerSpanId, observed, principal, traceId, traceparent } from '../observed.fixture.js';

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();

class Reader extends MetricReader {
  protected async onShutdown() {}
  protected async onForceFlush() {}
}

const span = (name: string) => vi.waitUntil(() => exporter.getFinishedSpans().find((one) => one.name === name), 5000);

async function traced({ use = [], ...server }: ServerOptions = {}) {
  exporter.reset();
  const reader = new Reader();
  const meterProvider = new MeterProvider({ readers: [reader] });
  async function points(name = 'mcp.server.operation.duration') {
    const { scopeMetrics } = (await reader.collect()).resourceMetrics;
    return scopeMetrics[0]?.metrics.find(({ descriptor }) => descriptor.name === name)?.dataPoints ?? [];
  }
  return { ...(await observed({ ...server, use: [...use, telemetry({ meterProvider })] })), points };
}

describe('spans', () => {
  it("show a handler's span under the caller's trace", async () => {
    const { call } = await traced();
    await call('pay', { arguments: { card: '4111' }, _meta: { traceparent, tracestate: 'vendor=1' } });
    const [request, charge] = [await span('tools/call pay'), await span('charge')];
    expect(request.parentSpanContext).toMatchObject({ traceId, spanId: callerSpanId });
    expect(request.spanContext().traceState?.get('vendor')).toBe('1');
    expect(charge.parentSpanContext).toMatchObject({ traceId, spanId: request.spanContext().spanId });
    expect({ kind: request.kind, status: request.status.code }).toEqual({
      kind: SpanKind.SERVER,
      status: SpanStatusCode.UNSET,
    });
    expect(request.attributes).toEqual({
      'mcp.method.name': 'tools/call',
      'mcp.protocol.version': '2026-07-28',
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': 'pay',
      'jsonrpc.request.id': expect.any(String),
      'network.transport': 'tcp',
      'network.protocol.name': 'http',
      'client.address': '127.0.0.1',
      'plinth.server.name': 'default',
      'plinth.outcome': 'complete',
    });
  });

  it('put a tool that a tool calls under its caller, and carry baggage', async () => {
    const plans: unknown[] = [];
    const readBaggage: Middleware = (_, next) => {
      plans.push(propagation.getActiveBaggage()?.getEntry('plan')?.value);
      return next();
    };
    const { call } = await traced({ use: [readBaggage] });
    await call('checkout', { _meta: { traceparent, baggage: 'plan=gold' } });
    const [outer, inner] = [await span('tools/call checkout'), await span('tools/call pay')];
    expect({ kind: inner.kind, parent: inner.parentSpanContext?.spanId }).toEqual({
      kind: SpanKind.INTERNAL,
      parent: outer.spanContext().spanId,
    });
    expect(plans.slice(-2)).toEqual(['gold', 'gold']);
  });

  it('start a new trace when the one sent cannot be read', async () => {
    const { call } = await traced();
    await call('pay', { _meta: { traceparent: 'nonsense' } });
    expect((await span('tools/call pay')).parentSpanContext).toBeUndefined();
  });

  it("link to a span that was active, when the caller's trace takes its place", async () => {
    const { app } = await traced();
    const { dispatch } = app.servers.default;
    const around = await trace.getTracer('host').startActiveSpan('POST', async (active) => {
      await dispatch('prompts/get', { name: 'greet' }, { principal, exchange: { trace: { traceparent } } });
      await dispatch('tools/list', {}, { principal });
      return active.spanContext();
    });
    expect(await span('prompts/get greet')).toMatchObject({
      parentSpanContext: { traceId },
      links: [{ context: around }],
    });
    expect(await span('tools/list')).toMatchObject({ parentSpanContext: around, links: [] });
  });

  it.each([
    ['decline', 'tool_error', 'tool_error', undefined],
    ['crash', 'failed', '-32603', undefined],
    ['scoped', 'refused', '-31403', expect.stringContaining('Insufficient scope')],
    ['late', 'timed_out', '-32603', expect.stringContaining('longer than 20 ms')],
    ['wait', 'cancelled', 'cancelled', undefined],
  ])('of the tool %s end as %s', async (tool, outcome, type, message) => {
    const { call } = await traced();
    await call(tool);
    const { attributes, status } = await span(`tools/call ${tool}`);
    expect(attributes).toMatchObject({ 'plinth.outcome': outcome, 'error.type': type });
    expect(status).toEqual({ code: SpanStatusCode.ERROR, message });
  });

  it.each([
    { method: 'tools/call', params: { name: 'made-up' }, code: '-32602' },
    { method: 'tools/call', params: { name: 'hidden' }, code: '-32602' },
    { method: 'prompts/get', params: { name: 7 }, code: '-32602' },
    { method: 'resources/read', params: { uri: 'other://nothing' }, code: '-32602' },
    { method: 'made/up', params: {}, code: '-32601' },
  ])("of a caller's mistake in $method $params have its code, and are no errors", async ({ method, params, code }) => {
    const { dispatch, points } = await traced();
    await dispatch(method, params);
    const { attributes, status } = exporter.getFinishedSpans().at(-1) ?? {};
    const metric = (await points()).find((point) => point.attributes['rpc.response.status_code'] === code);
    expect({ status, code: attributes?.['rpc.response.status_code'] }).toEqual({
      status: { code: SpanStatusCode.UNSET },
      code,
    });
    expect(attributes).not.toHaveProperty(['error.type']);
    expect(metric?.attributes).not.toHaveProperty(['error.type']);
  });
});

describe('metrics', () => {
  it('give durations in seconds, by operation', async () => {
    const { call, points } = await traced();
    await Promise.all([call('pay'), call('pay'), call('decline')]);
    const all = await points();
    const of = (tool: string) => all.find(({ attributes }) => attributes['gen_ai.tool.name'] === tool);
    expect(of('pay')?.value).toMatchObject({ count: 2, min: expect.toSatisfy((s) => s > 0.003 && s < 3) });
    expect(of('decline')?.attributes['error.type']).toBe('tool_error');
  });

  it("take no label from a caller's text, even when middleware refuses the request first", async () => {
    const refuseSome: Middleware = (request, next) =>
      request.params.refuse ? Promise.reject(new ProtocolError(ErrorCode.RateLimited, 'No')) : next();
    const { dispatch, knock, points } = await traced({ use: [refuseSome], handlers: { 'shop/stock': () => ({}) } });
    for (const refuse of [false, true]) {
      for (const method of ['chosen', 'shop/stock', 'tools/call', 'prompts/get', 'resources/read']) {
        await dispatch(method, { name: 'chosen', uri: 'shop://customers/chosen', refuse });
      }
    }
    await knock({ 'mcp-method': 'chosen' });
    const labels = (await points()).map(({ attributes }) => attributes);
    expect(JSON.stringify([labels, exporter.getFinishedSpans().map(({ name }) => name)])).not.toContain('chosen');
    expect(labels.map((label) => label['mcp.method.name'])).toEqual(expect.arrayContaining(['_OTHER', 'shop/stock']));
    expect((await span('resources/read')).attributes).toMatchObject({
      'mcp.resource.uri': 'shop://customers/chosen',
      'plinth.resource.name': 'customer',
    });
    const [refusals] = await points('plinth.server.refusals');
    expect(refusals).toMatchObject({ value: 1, attributes: { 'http.response.status_code': 401 } });
    expect(JSON.stringify(refusals?.attributes)).not.toContain('chosen');
  });
});
