import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { format } from 'node:util';
import { connectInProcess } from '@plinth-mcp/client';
import type { Capability } from '@plinth-mcp/registry';
import { createApp, type ServerOptions } from '@plinth-mcp/server';
import { onTestFinished } from 'vitest';
import { createSecret, type InstalledApp, type RemoteAppsOptions, remoteApps } from './index.js';

export const secret = createSecret();

/** An installed app with one tool, `go`. Without a `url` of a test's own server it must not be called. */
export function installed(name: string, members: object = {}, tenant?: string): InstalledApp {
  return { secret, tenant, manifest: { name, url: 'http://127.0.0.1:0/', tools: [{ name: 'go' }], ...members } };
}

/** A server on loopback that records its requests. */
export async function appServer(respond: (response: ServerResponse, body: { name: string }) => unknown) {
  const requests: { headers: IncomingMessage['headers']; body: string }[] = [];
  const seen = { connections: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ headers: request.headers, body });
    respond(response, JSON.parse(body));
  }).on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, port, requests, seen };
}

export const replying = (reply: unknown) => (response: ServerResponse) => response.end(JSON.stringify(reply));
export const saying = (words: string) => replying({ content: [{ type: 'text', text: words }] });

interface HostOptions extends Partial<RemoteAppsOptions> {
  capabilities?: Capability[];
  server?: ServerOptions;
}

/** A host of `apps`, which a test may change before it reloads. */
export async function host(apps: InstalledApp[], { capabilities, server, ...options }: HostOptions = {}) {
  const logs: string[] = [];
  const log = (...parts: unknown[]) => void logs.push(format('%o', parts));
  const loader = remoteApps({ source: () => apps, allow: ['127.0.0.1'], ...options });
  const app = await createApp({
    info: { name: 'host', version: '1.0.0' },
    capabilities,
    logger: { debug: log, info: log, warn: log, error: log },
    server: { auth: () => ({ id: 'ada', scopes: [], claims: {} }), loaders: [loader], ...server },
  });
  onTestFinished(() => app.close());
  const as = (tenant?: string, scopes: string[] = []) =>
    connectInProcess(app, { principal: { id: 'ada', tenant, scopes } });
  const client = as();

  /** The text of a tool's result, after "error: " if it failed. */
  async function call(name: string, args = {}, from = client) {
    const { content, isError } = await from.callTool(name, args);
    return (isError ? 'error: ' : '') + content.map((block) => (block.type === 'text' ? block.text : '')).join();
  }
  const names = async (from = client) => (await from.listTools()).map(({ name }) => name);
  return { app, server: app.servers.default, loader, logs, client, as, call, names };
}
