import { createMCPClient, ElicitationRequestSchema, type MCPClientConfig } from '@ai-sdk/mcp';
import { Experimental_StdioMCPTransport } from '@ai-sdk/mcp/mcp-stdio';
import { expect, onTestFinished, test } from 'vitest';
import { authorization, goShopping, Operator, refundOrder, shopOverHttp, shopOverStdio } from './shop.js';

async function connect(transport: MCPClientConfig['transport'], operator = new Operator()) {
  const client = await createMCPClient({ transport, capabilities: { elicitation: {} } });
  onTestFinished(() => client.close());
  client.onElicitationRequest(ElicitationRequestSchema, operator.answer);
  return client;
}

test('over HTTP it shops and refunds', async () => {
  const urls = await shopOverHttp();
  const store = await connect({ type: 'http', url: urls.store });
  expect(await store.tools()).toHaveProperty('search_products.execute');
  await goShopping(store);

  const operator = new Operator();
  await refundOrder(await connect({ type: 'http', url: urls.admin, headers: { authorization } }, operator), operator);
});

test('over stdio it refunds', async () => {
  const operator = new Operator();
  // Otherwise it takes a server that needs over a second to start for a handshake-era one.
  const transport = Object.assign(new Experimental_StdioMCPTransport(shopOverStdio('admin')), {
    waitsForProtocolVersionDiscovery: true,
  });
  await refundOrder(await connect(transport, operator), operator);
});
