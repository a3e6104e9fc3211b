import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Endpoint } from '@plinth-mcp/envelope/contract';
import { LONGEST_TIMER, withCliHook } from '@plinth-mcp/envelope/unstable';
import { HttpCore } from '../http/core.js';
import { checkDuration, type HttpOptions } from '../http/options.js';
import { isLoopback } from '../http/origins.js';
import { endpointsOf, type Servable } from '../http/servable.js';
import { Connections } from './connections.js';
import { shareOfHeap } from './heap.js';
import { NodeTransaction } from './node-transaction.js';
import { Pipelines } from './pipelines.js';
import { closeOnSignal } from './signals.js';

/** What `serveHttp` takes. Here `health` is on by default. */
export interface ServeOptions extends HttpOptions {
  /** Default 3000; 0 picks a free one. */
  readonly port?: number;
  /** The address to bind. Default `127.0.0.1`. */
  readonly host?: string;
  /** Whether SIGTERM and SIGINT close the listener and the app. Default true. */
  readonly signals?: boolean;
  /** How long `close` goes on serving while readiness says no, for a load balancer to notice. Default 0. */
  readonly drainDelayMs?: number;
  /** How long an idle connection stays open. Keep it above a load balancer's own timeout. Default 620 seconds. */
  readonly idleMs?: number;
}

/** A listening HTTP server. */
export interface Serving {
  readonly port: number;
  /** The address of the first server, which for most apps is the only one. */
  readonly url: string;
  /** The address of each server, by name. */
  readonly urls: Readonly<Record<string, string>>;
  /** Stops accepting, ends streams, and lets calls finish within `limits.shutdownMs`. The app stays open. */
  close(): Promise<void>;
}

// Longer than load balancers keep an idle connection, so that they are the ones to close it. Google's take 600 s.
const IDLE_MS = 620_000;
// For the errors of the calls that are cut short to leave.
const LAST_WORDS_MS = 100;

/** Serves an app, or one of its servers, on a port of its own. */
export function serveHttp(servable: Servable, options: ServeOptions = {}): Promise<Serving> {
  return withCliHook('serveHttp', listen, servable, options);
}

async function listen(servable: Servable, options: ServeOptions): Promise<Serving> {
  const { port = 3000, host = '127.0.0.1', signals = true, drainDelayMs = 0, health = true } = options;
  const { idleMs = IDLE_MS } = options;
  checkDuration('idleMs', idleMs);
  const core = new HttpCore(servable, { ...options, health }, { exposed: !isLoopback(host), memory: shareOfHeap });
  const endpoints = endpointsOf(servable);
  const { limits, app, logger } = endpoints[0] as Endpoint;
  const pipelines = new Pipelines(core);
  // Importing the module would also load Node's WebSocket client, which takes a fifth of the time to start.
  const server = process.getBuiltinModule('node:http').createServer(
    {
      keepAliveTimeout: idleMs,
      headersTimeout: limits.receiveMs,
      // A backstop for bodies that nothing reads. For the others, the core's own timer comes first and names the limit.
      requestTimeout: Math.min(limits.receiveMs * 2, LONGEST_TIMER),
      connectionsCheckingInterval: Math.min(limits.receiveMs, 1000),
      // Mcp-Name repeats a URI, in base64 if it is not ASCII.
      maxHeaderSize: 16_384 + 4 * limits.uriLength,
    },
    (request, response) => {
      if (core.isDraining) response.shouldKeepAlive = false;
      connections.note(request);
      pipelines.handle(request, response, new NodeTransaction(request, response, core.waitingReplies));
    },
  );
  const connections = new Connections(server, limits.shutdownMs / 2);
  await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  server.on('error', (err) => logger.error({ err }, 'A connection could not be accepted'));

  async function closeGracefully(): Promise<void> {
    core.isDraining = true;
    await new Promise((resolve) => setTimeout(resolve, drainDelayMs));
    core.inFlight.windDown();
    let deadline = setTimeout(() => {
      for (const request of core.inFlight.all()) request.cutOff();
      deadline = setTimeout(() => server.closeAllConnections(), LAST_WORDS_MS);
    }, limits.shutdownMs);
    await connections.close();
    clearTimeout(deadline);
  }

  let closed: Promise<void> | undefined;
  const close = () => {
    closed ??= closeGracefully().finally(withdraw);
    return closed;
  };
  const withdraw = signals ? closeOnSignal(close, app) : undefined;

  const bound = (server.address() as AddressInfo).port;
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const urls = Object.fromEntries(endpoints.map((one) => [one.name, `http://${name}:${bound}${one.path}`]));
  return { port: bound, url: Object.values(urls)[0] as string, urls, close };
}
