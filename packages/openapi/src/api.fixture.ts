import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { connectInProcess } from '@plinth-mcp/client';
import { createApp } from '@plinth-mcp/server';
import { onTestFinished } from 'vitest';
import { fromOpenApi, type OpenApiOptions } from './index.js';

export interface Received {
  readonly method: string;
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}
type Respond = (response: ServerResponse, request: Received) => unknown;

export const string = { type: 'string' };
export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
export const bodyOf = (schema: unknown, type = 'application/json', encoding?: object) => ({
  requestBody: { required: true, content: { [type]: { schema, encoding } } },
});

/** A document whose one operation is the tool `go`. */
export function documentWith(operation: object, { method = 'post', path = '/things', schemas = {} } = {}) {
  return {
    openapi: '3.0.3',
    paths: { [path]: { [method]: { operationId: 'go', ...operation } } },
    components: { schemas },
  };
}

export const replying =
  (status: number, body: string | Buffer = '', headers = {}): Respond =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(body);

/** A server on loopback that records its requests. */
export async function mockApi(respond: Respond = replying(200, '{}')) {
  const requests: Received[] = [];
  const server = createServer(async (message, response) => {
    const { method = '', url = '', headers } = message;
    const request = { method, url, headers, body: await buffer(message) };
    requests.push(request);
    respond(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, server };
}

/** Serves a document's tools in front of a mock. */
export async function imported(document: string | object, options: Partial<OpenApiOptions> = {}, respond?: Respond) {
  const api = await mockApi(respond);
  const { tools, skipped, info } = await fromOpenApi(document, { include: 'all', baseUrl: api.url, ...options });
  const quiet = () => {};
  const app = await createApp({
    info,
    capabilities: tools,
    logger: { debug: quiet, info: quiet, warn: quiet, error: quiet },
  });
  onTestFinished(() => app.close());
  const client = connectInProcess(app);

  /** The text of the result of `go`, after "error: " if it failed. */
  async function call(args = {}, name = 'go') {
    const { content, isError } = await client.callTool(name, args);
    return (isError ? 'error: ' : '') + content.map((block) => (block.type === 'text' ? block.text : '')).join('\n');
  }

  /** The request that a call of `go` makes. */
  async function sent(args = {}): Promise<Received> {
    const text = await call(args);
    if (text.startsWith('error: ')) throw new Error(text);
    return api.requests.at(-1) as Received;
  }
  const inputSchema = async () => (await client.listTools())[0]?.inputSchema as { properties: Record<string, object> };
  return { ...api, tools, skipped, client, call, sent, inputSchema };
}

/** The names of the tools that a document gives. */
export const namesOf = async (document: string | object, options: Partial<OpenApiOptions> = {}) =>
  (await fromOpenApi(document, { baseUrl: 'http://127.0.0.1:0', include: 'all', ...options })).tools.map(
    ({ name }) => name,
  );
