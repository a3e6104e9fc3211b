import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type ClientOptions, connectHttp } from '@plinth-mcp/client';
import { type Capability, defineTool, type HttpInfo } from '@plinth-mcp/registry';
import { type AppOptions, createApp, type Loader } from '@plinth-mcp/server';
import { createListener } from '@plinth-mcp/transport/node';
import { onTestFinished } from 'vitest';
import { proxy, type UrlProxyOptions } from './index.js';

/** An `auth` that takes a bearer token of the form `<id>` or `<id>+<scope>`. */
export function auth({ headers }: HttpInfo) {
  const [id, ...scopes] = headers.authorization?.replace('Bearer ', '').split('+') ?? [];
  return id ? { id, scopes, claims: {} } : undefined;
}

/** A promise that the test settles. */
export function gate<T = void>() {
  let open!: (value: T) => void;
  return { opened: new Promise<T>((resolve) => (open = resolve)), open };
}

/** Serves HTTP on a free port until the test ends. */
export async function listen(listener: RequestListener) {
  const http = createServer(listener).listen(0, '127.0.0.1');
  const stop = () => void http.close().closeAllConnections();
  onTestFinished(stop);
  await once(http, 'listening');
  return { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`, stop, http };
}

/** Boots an app, and serves it until the test ends. */
export async function serve(options: Partial<AppOptions> = {}) {
  const logs: string[] = [];
  const log = (fields: object | string, message?: string) =>
    void logs.push(`${message ?? fields} ${Object(fields).err?.message ?? ''}`.trim());
  const logger = { debug() {}, info() {}, warn: log, error: log };
  const app = await createApp({
    info: { name: 'test', version: '1.0.0' },
    stateKeys: ['k'.repeat(32)],
    logger,
    ...options,
  });
  const listening = await listen(createListener(app));
  onTestFinished(() => app.close());

  function connect(how?: ClientOptions) {
    const client = connectHttp(listening.url, how);
    onTestFinished(() => client.close());
    return client;
  }
  return { ...listening, app, logs, connect, client: connect() };
}

/** Serves an app that has these loaders. */
export function gateway(
  loaders: Loader | Loader[],
  server: AppOptions['server'] = {},
  options: Partial<AppOptions> = {},
) {
  return serve({ ...options, server: { ...server, loaders: [loaders].flat() } });
}

export const namesOf = (listings: readonly { name: string }[]) => listings.map(({ name }) => name);

/** The capabilities of a client that answers forms by hand. */
export const FORMS = { capabilities: { elicitation: {} } };

/** A tool that returns its own name. */
export const tool = (name: string, settings: Partial<Parameters<typeof defineTool>[0]> = {}) =>
  defineTool({ name, run: () => name, ...settings });

/** An upstream named `up` with these capabilities, and a gateway in front of it. */
export async function proxied(
  capabilities: Capability[],
  options: Partial<UrlProxyOptions> = {},
  servers: { upstream?: AppOptions['server']; gateway?: AppOptions['server'] } = {},
) {
  const upstream = await serve({ capabilities, server: servers.upstream });
  const loader = proxy({ name: 'up', url: upstream.url, ...options });
  return { upstream, loader, ...(await gateway(loader, servers.gateway)) };
}

/** An upstream that gives each method's result as it is written. */
export function scripted(results: Record<string, object>) {
  const all: Record<string, object> = {
    'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {}, resources: {} } },
    ...results,
  };
  return listen(async (request, response) => {
    const { id, method } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const result = all[method] && { ttlMs: 0, cacheScope: 'private', ...all[method] };
    response.end(JSON.stringify({ id, result, error: result ? undefined : { code: -32601, message: 'No' } }));
  });
}
