import { ProtocolError } from '@plinth-mcp/envelope';
import { expect, it, vi } from 'vitest';
import { gate, gateway, proxied, scripted, tool } from './gateway.fixture.js';
import { proxy } from './index.js';

it('is refused if parsing may have rounded a long id in it', async () => {
  const { url } = await scripted({
    'tools/list': { tools: [{ name: 'drop', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [] },
  });
  const { client } = await gateway(proxy({ name: 'up', url }));
  await expect(client.run('up__drop', { rows: [{ id: 2 ** 60 + 256 }] })).rejects.toThrow('loses digits');
});

it('passes on progress, log messages, `_meta` and cancellation', async () => {
  const cancelled = gate<object>();
  const slow = tool('slow', {
    run(_, { log, progress, signal, exchange }) {
      log('info', 'Working');
      progress({ progress: 1, total: 2 });
      signal.addEventListener('abort', () => cancelled.open({ ...exchange.meta, ...exchange.trace }));
      return cancelled.opened;
    },
  });
  const logging = { clientLogging: true };
  const { client } = await proxied([slow], {}, { upstream: logging, gateway: logging });
  const meta = { 'com.example/a': 1, traceparent: `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01` };
  const controller = new AbortController();
  const onNotification = vi.fn();
  const calling = client.run(
    'up__slow',
    {},
    {
      meta: { ...meta, 'io.modelcontextprotocol/logLevel': 'info' },
      signal: controller.signal,
      onProgress: (progress) => controller.abort(progress),
      onNotification,
    },
  );
  await expect(calling).rejects.toEqual({ progress: 1, total: 2 });
  expect(await cancelled.opened).toEqual(meta);
  expect(onNotification.mock.calls).toMatchObject([[{ params: { data: 'Working' } }]]);
});

it("gives the upstream's own error as it is, but not its 401", async () => {
  let isOpen = true;
  const fail = tool('fail', { run: () => Promise.reject(new ProtocolError(1234, 'Sold out', { data: { sku: 1 } })) });
  const { client } = await proxied(
    [fail],
    {},
    { upstream: { auth: () => (isOpen ? { id: 'a', scopes: [], claims: {} } : undefined) } },
  );
  await expect(client.run('up__fail')).rejects.toMatchObject({ code: 1234, message: 'Sold out', data: { sku: 1 } });
  isOpen = false;
  await expect(client.run('up__fail')).rejects.toMatchObject({
    name: 'ToolCallError',
    message: `The upstream server "up" refused the proxy's credentials`,
  });
});
