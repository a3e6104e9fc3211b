import { parseMessage, type RequestMessage } from '@plinth-mcp/envelope';
import { expect, test, vi } from 'vitest';
import { createApp } from '../index.js';

test("missed changes end the tenant's streams, or all of them", async () => {
  const app = await createApp({ info: { name: 'test', version: '1' }, server: { subscriptions: true } });
  const server = app.servers.default;
  const open = new Set<string>();
  for (const tenant of ['a', 'b']) {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': {},
    };
    const message = { jsonrpc: '2.0', id: 1, method: 'subscriptions/listen', params: { notifications: {}, _meta } };
    server.serve(parseMessage(message) as RequestMessage, {
      transport: 'stdio',
      principal: { id: 'me', tenant, scopes: [], claims: {} },
      http: undefined,
      exposed: false,
      streams: true,
      notify: () => open.add(tenant).has(tenant),
      reply: () => open.delete(tenant),
      fail: (error) => expect.unreachable(error.message),
    });
  }
  await vi.waitFor(() => expect([...open]).toEqual(['a', 'b']));
  server.publish({ missed: true, tenant: 'a' });
  await vi.waitFor(() => expect([...open]).toEqual(['b']));
  server.publish({ missed: true });
  await vi.waitFor(() => expect([...open]).toEqual([]));
  await app.close();
});
