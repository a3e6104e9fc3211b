import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { defineTool } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { createListener } from '@plinth-mcp/transport/node';
import { expect, it, onTestFinished } from 'vitest';
import { oauth } from '../index.js';
import { as, listen, post } from '../site.fixture.js';
import { introspection, signInDesk, startAuthorizationServer } from './authorization-server.fixture.js';

const capabilities = [
  defineTool({ name: 'orders', server: 'admin', run: (_, { principal }) => `orders of ${principal?.id}` }),
  defineTool({ name: 'refund', server: 'admin', scopes: ['orders:write'], run: () => 'refunded' }),
];

it.each(['jwt', 'opaque'] as const)('the official client signs in for a %s token, and steps up', async (format) => {
  const issuer = await startAuthorizationServer(format);
  const { server, url: publicUrl } = await listen();
  const auth = oauth({ issuer, publicUrl, introspection: format === 'opaque' ? introspection : undefined });
  const app = await createApp({
    info: { name: 'shop', version: '1' },
    capabilities,
    servers: { admin: { path: '/api/admin', auth, scopes: ['orders:read'] }, other: { path: '/other', auth } },
  });
  onTestFinished(app.close);
  server.on('request', createListener(app));

  const { authProvider, visits, browse, token } = signInDesk();
  const newTransport = () => new StreamableHTTPClientTransport(new URL(`${publicUrl}/api/admin`), { authProvider });
  const client = new Client({ name: 'desk', version: '1' }, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  onTestFinished(() => client.close());

  await expect(client.connect(newTransport())).rejects.toThrow(UnauthorizedError);
  expect(Object.fromEntries(visits[0]?.searchParams ?? [])).toMatchObject({
    resource: `${publicUrl}/api/admin`,
    scope: 'orders:read',
  });
  const transport = newTransport();
  await transport.finishAuth(await browse());
  await client.connect(transport);
  expect((await client.callTool({ name: 'orders' })).content).toEqual([{ type: 'text', text: 'orders of ann' }]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['orders', 'refund']);

  await expect(client.callTool({ name: 'refund' })).rejects.toThrow(UnauthorizedError);
  expect(visits[1]?.searchParams.get('scope')).toBe('orders:read orders:write');
  await transport.finishAuth(await browse());
  expect((await client.callTool({ name: 'refund' })).content).toEqual([{ type: 'text', text: 'refunded' }]);

  expect((await post(`${publicUrl}/other`, 'server/discover', {}, as(token()))).status).toBe(401);
  expect((await post(`${publicUrl}/api/admin`, 'server/discover', {}, as('made-up'))).status).toBe(401);
});
