import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, Server as TcpServer } from 'node:net';
import type { Endpoint } from '@plinth-mcp/envelope';
import { endpointsOf, HttpCore, type Servable } from '../http/core.js';
import type { HttpOptions } from '../http/options.js';
import { isLoopback } from '../http/origins.js';
import { NodeTransaction } from './node-transaction.js';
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

// Longer than load balancers keep an idle connection, so that they are the ones to close it.
const KEEP_ALIVE_MS = 65_000;
const SWEEP_MS = 25;

/** Serves an app, or one of its servers, on a port of its own. */
export async function serveHttp(servable: Servable, options: ServeOptions = {}): Promise<Serving> {
  const { port = 3000, host = '127.0.0.1', signals = true, drainDelayMs = 0, health = true } = options;
  const endpoints = endpointsOf(servable);
  if (endpoints.length === 0) throw new TypeError('The app has no server to serve');
  const { limits, app } = endpoints[0] as Endpoint;
  const core = new HttpCore(servable, { ...options, health }, { exposed: !isLoopback(host) });
  const server = createServer(
    {
      keepAliveTimeout: KEEP_ALIVE_MS,
      headersTimeout: limits.receiveMs,
      // A backstop for bodies that nothing reads. For the others, the core's own timer comes first and names the limit.
      requestTimeout: Math.min(limits.receiveMs * 2, 2 ** 31 - 1),
      connectionsCheckingInterval: Math.min(limits.receiveMs, 1000),
      // Mcp-Name repeats a URI, in base64 if it is not ASCII.
      maxHeaderSize: 16_384 + 4 * limits.uriLength,
    },
    (request, response) => {
      if (core.isDraining) response.shouldKeepAlive = false;
      core.handle(new NodeTransaction(request, response));
    },
  );
  await once(server.listen({ port, host, backlog: 4096 }), 'listening');

  let closed: Promise<void> | undefined;
  const close = () => {
    closed ??= closeGracefully(server, core, drainDelayMs, limits.shutdownMs).finally(withdraw);
    return closed;
  };
  const withdraw = signals ? closeOnSignal(close, app) : undefined;

  const bound = (server.address() as AddressInfo).port;
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const urls = Object.fromEntries(endpoints.map((one) => [one.name, `http://${name}:${bound}${one.path}`]));
  return { port: bound, url: Object.values(urls)[0] as string, urls, close };
}

async function closeGracefully(server: Server, core: HttpCore, delayMs: number, deadlineMs: number): Promise<void> {
  core.isDraining = true;
  await new Promise((resolve) => setTimeout(resolve, delayMs));
  // The HTTP server's own close would also cut idle connections, on which a request may be on its way.
  const closed = new Promise((resolve) => TcpServer.prototype.close.call(server, resolve));
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), deadlineMs);
  await Promise.all([closed, core.inFlight.drain(deadlineMs)]);
  clearInterval(sweep);
  clearTimeout(deadline);
  server.close();
}
