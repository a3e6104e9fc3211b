import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { trace } from '@opentelemetry/api';
import { definePrompt, defineResourceTemplate, defineTool, relayResult, ToolError } from '@plinth-mcp/registry';
import { createApp, type Limits, type ServerOptions } from '@plinth-mcp/server';
import { serveHttp } from '@plinth-mcp/transport/node';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { z } from 'zod';

export const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
export const callerSpanId = '00f067aa0ba902b7';
export const traceparent = `00-${traceId}-${callerSpanId}-01`;
export const principal = { id: 'ann', tenant: 'acme', scopes: [], claims: { client_id: 'desk-7' } };

const never = () => new Promise(() => {});
const raise = (error: Error) => () => Promise.reject(error);

const capabilities = [
  defineTool({
    name: 'pay',
    input: z.object({ card: z.string().optional(), cents: z.int().optional() }),
    async run(_, call) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      trace.getTracer('shop').startSpan('charge').end();
      call.logger.info({ cents: 5 }, 'Charged');
      return 'paid';
    },
  }),
  defineTool({ name: 'checkout', run: async (_, call) => relayResult(await call.callTool('pay', 'pay')) }),
  defineTool({ name: 'decline', run: raise(new ToolError('Declined')) }),
  defineTool({ name: 'crash', run: raise(new Error('password in a message')) }),
  defineTool({ name: 'late', timeoutMs: 20, run: never }),
  defineTool({
    name: 'wait',
    run(_, { progress, signal }) {
      progress({ progress: 1 });
      return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    },
  }),
  defineTool({ name: 'confirm', run: (_, call) => call.ask('ok', { message: 'Ok?', schema: z.object({}) }) }),
  defineTool({ name: 'scoped', scopes: ['write'], run: () => 'ok' }),
  defineTool({ name: 'hidden', guard: () => false, run: () => 'ok' }),
  definePrompt({ name: 'greet', get: () => 'hello' }),
  defineResourceTemplate({ name: 'customer', uriTemplate: 'shop://customers/{email}', read: () => 'someone' }),
];

/** An app with a capability for each outcome, pino as its logger, and the official client, for one test. */
export async function observed(server: ServerOptions, limits: Partial<Limits> = {}) {
  const log: Record<string, unknown>[] = [];
  const app = await createApp({
    info: { name: 'shop', version: '1' },
    capabilities,
    limits: { shutdownMs: 100, ...limits },
    logger: pino({}, { write: (line) => void log.push(JSON.parse(line)) }),
    server: { auth: ({ headers }) => (headers.authorization ? principal : undefined), ...server },
  });
  const { url, close } = await serveHttp(app, { port: 0, signals: false });
  const client = new Client({ name: 'desk', version: '2' }, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  const requestInit = { headers: { authorization: 'Bearer ann' } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  onTestFinished(async () => {
    await client.close();
    await close().then(app.close);
  });

  /** Calls a tool over HTTP, whatever comes of it. The tool `wait` is cancelled once it runs. */
  function call(name: string, params: object = {}) {
    const cancel = new AbortController();
    const options = { signal: cancel.signal, onprogress: () => cancel.abort() };
    return client.callTool({ name, ...params }, options).catch((error: unknown) => error);
  }

  /** Serves a request in process, as a background task does. */
  const dispatch = (method: string, params = {}) =>
    app.servers.default
      .dispatch(method, params, { principal, exchange: { capabilities: { elicitation: {} } } })
      .catch((error: unknown) => error);

  const knock = (headers: Record<string, string> = {}) =>
    fetch(url, { method: 'POST', headers: { 'content-type': 'application/json', ...headers }, body: '{' });

  return { app, client, log, call, dispatch, knock };
}
