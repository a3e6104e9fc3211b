import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { accept, connectHttp, decline } from '@plinth-mcp/client';
import { fromOpenApi, type OpenApiOptions } from '@plinth-mcp/openapi';
import { type Call, type Needs, provide, token } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { background, tasks } from '@plinth-mcp/tasks';
import { defineToolset, toolsets } from '@plinth-mcp/toolsets';
import { serveHttp } from '@plinth-mcp/transport/node';
import { expect, onTestFinished, test } from 'vitest';
import { namesOf, site } from './site.fixture.js';

const document = {
  openapi: '3.1.0',
  tags: [{ name: 'Order Book', description: 'Orders and refunds' }],
  paths: {
    '/{shop}/orders': { get: { operationId: 'list', tags: ['Order Book'] } },
    '/{shop}/orders/{id}': { delete: { operationId: 'cancel', tags: ['All'] } },
  },
};

/** Imports the document in front of an API that answers each request with that request. */
async function imported<N extends Needs>(options: Partial<OpenApiOptions<N>>) {
  const seen: string[] = [];
  const api = createServer(({ method, url, headers }, response) => {
    seen.push(`${method} ${url}`);
    response.end(JSON.stringify({ url, headers }));
  });
  await once(api.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => api.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  const fixed = { shop: (call: Call) => call.principal?.tenant };
  return { seen, ...(await fromOpenApi(document, { baseUrl, include: 'all', fixed, ...options })) };
}

test("two tenants call with their own keys, and neither's token or cookie goes upstream", async () => {
  const Keys = token<Map<string, string>>('keys');
  const { tools, info } = await imported({
    needs: { keys: Keys },
    headers: async ({ services, principal }) => ({ 'x-api-key': services.keys.get(principal?.tenant ?? '') }),
  });
  const app = await createApp({
    info,
    capabilities: tools,
    providers: [provide(Keys, () => new Map(Object.entries({ north: 'key-n', south: 'key-s' })))],
    server: { auth: ({ headers }) => ({ id: 'ann', tenant: headers.authorization?.slice(7), scopes: [], claims: {} }) },
  });
  const listening = await serveHttp(app, { port: 0 });
  onTestFinished(() => listening.close());
  const traceparent = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;
  async function listAs(tenant: string) {
    const client = connectHttp(listening.url, { headers: { authorization: `Bearer ${tenant}`, cookie: 'session=1' } });
    onTestFinished(() => client.close());
    return (await client.callTool('list', {}, { meta: { traceparent } })).structuredContent;
  }
  const usual = {
    host: expect.any(String),
    connection: 'keep-alive',
    accept: '*/*',
    'user-agent': 'plinth-openapi',
    traceparent,
  };
  expect(await Promise.all([listAs('north'), listAs('south')])).toEqual([
    { url: '/north/orders', headers: { ...usual, 'x-api-key': 'key-n' } },
    { url: '/south/orders', headers: { ...usual, 'x-api-key': 'key-s' } },
  ]);
});

test.each([
  { as: 'a call', traits: [] },
  { as: 'a task', traits: [background()] },
])('$as sends its request once, and only if the user agrees', async ({ traits }) => {
  const { tools, seen } = await imported({ customize: () => ({ traits, confirm: ({ id }) => `Cancel ${id}?` }) });
  const { as } = await site(tools, { use: [tasks({ pollIntervalMs: 5 })] });
  const cancel = (id: string, confirm: ReturnType<typeof decline>) =>
    as('ann', { tenant: 'north' }).callTool('cancel', { id }, { answers: { confirm } });
  expect(await cancel('1', decline())).toMatchObject({ isError: true });
  expect(await cancel('2', accept({}))).toMatchObject({ structuredContent: { url: '/north/orders/2' } });
  expect(seen).toEqual(['DELETE /north/orders/2']);
});

test('guards and scopes keep a request from being sent', async () => {
  const guard = ({ principal }: Pick<Call, 'principal'>) => principal?.tenant === 'north';
  const { tools, seen } = await imported({
    customize: ({ method }) => (method === 'GET' ? { scopes: ['read'] } : { guard }),
  });
  const south = (await site(tools, {})).as('bob', { tenant: 'south' });
  expect(namesOf(await south.listTools())).toEqual(['list']);
  await expect(south.callTool('cancel', { id: '1' })).rejects.toMatchObject({ code: -32602 });
  await expect(south.callTool('list', {})).rejects.toMatchObject({ status: 403 });
  expect(seen).toEqual([]);
});

test('tags become toolsets, under names that a URL can select', async () => {
  const { tools } = await imported({ toolsets: defineToolset });
  const ann = (await site(tools, { use: [toolsets()] })).as('ann', { tenant: 'north' });
  expect(await ann.run('list_toolsets')).toMatchObject({
    toolsets: [{ name: expect.stringMatching(/^all_/) }, { name: 'order_book', description: 'Orders and refunds' }],
  });
  expect(await ann.run('call_read_only_tool', { name: 'list' })).toMatchObject({ url: '/north/orders' });
});
