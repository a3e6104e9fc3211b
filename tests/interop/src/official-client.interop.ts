import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test, vi } from 'vitest';
import { connectOfficial } from './official.js';
import { authorization, goShopping, Operator, refundOrder, shopOverHttp, shopOverStdio } from './shop.js';

test('over HTTP it shops, refunds, and hears of progress and changes', async () => {
  const urls = await shopOverHttp();
  const store = await connectOfficial(new StreamableHTTPClientTransport(new URL(urls.store)));
  const onUpdate = vi.fn();
  store.setNotificationHandler('notifications/resources/updated', ({ params }) => onUpdate(params.uri));
  await store.listen({ resourceSubscriptions: ['shop://products/MUG-RED-S'] });
  await goShopping(store);
  await vi.waitFor(() => expect(onUpdate).toHaveBeenCalledWith('shop://products/MUG-RED-S'), 10_000);

  const operator = new Operator();
  const transport = new StreamableHTTPClientTransport(new URL(urls.admin), {
    requestInit: { headers: { authorization } },
  });
  const admin = await connectOfficial(transport, operator.answer);
  await refundOrder(admin, operator);
  const onprogress = vi.fn();
  await admin.callTool({ name: 'sales_report', arguments: {} }, { onprogress });
  expect(onprogress).toHaveBeenCalled();

  const unconfigured = new Client({ name: 'interop', version: '1.0.0' });
  const handshake = unconfigured.connect(new StreamableHTTPClientTransport(new URL(urls.store)));
  await expect(handshake).rejects.toThrow('2026-07-28');
});

test('over stdio it shops', async () => {
  await goShopping(await connectOfficial(new StdioClientTransport(shopOverStdio('store'))));
});

test('over stdio it refunds', async () => {
  const operator = new Operator();
  await refundOrder(await connectOfficial(new StdioClientTransport(shopOverStdio('admin')), operator.answer), operator);
});
