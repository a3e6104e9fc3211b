import { connectInProcess } from '@plinth-mcp/client';
import { createSecret, remoteApps } from '@plinth-mcp/remote';
import { createApp } from '@plinth-mcp/server';
import { afterAll, expect, test } from 'vitest';
import { startShippingApp } from './shipping-app.js';

const secret = createSecret();
const shipping = await startShippingApp({ secret });
afterAll(() => shipping.close());

async function hostWith(signingSecret: string) {
  const manifest = await (await fetch(shipping.url)).text();
  const loader = remoteApps({ source: () => [{ manifest, secret: signingSecret }], allow: ['127.0.0.1'] });
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  return connectInProcess(
    await createApp({ info: { name: 'host', version: '1' }, logger, server: { loaders: [loader] } }),
  );
}

test('serves its tool, prompt and resources through a host', async () => {
  const client = await hostWith(secret);
  const quote = await client.run('shipping__quote', { country: 'DE', weightGrams: 1001 });
  expect(quote).toEqual({ carrier: 'Parcel Post', priceCents: 590, days: 2 });
  await expect(client.run('shipping__quote', { country: 'NZ', weightGrams: 1 })).rejects.toThrow('only to DE');
  const { messages } = await client.getPrompt('shipping__delay_notice', { orderId: 'Ä-7' });
  expect(messages).toMatchObject([{ content: { text: expect.stringContaining('Ä-7') } }]);
  const { contents } = await client.readResource('remote-app://shipping/countries');
  expect(contents).toMatchObject([{ mimeType: 'application/json', text: '["DE","FR","GB","US"]' }]);
  expect(JSON.stringify(await client.readResource('remote-app://shipping/rates/US'))).toContain('Air Cargo');
  await expect(client.readResource('remote-app://shipping/rates/NZ')).rejects.toThrow('Unknown resource');
});

test('refuses a request that is signed with another secret, or not at all', async () => {
  const client = await hostWith(createSecret());
  await expect(client.run('shipping__quote', { country: 'DE', weightGrams: 1 })).rejects.toThrow('HTTP 401');
  expect((await fetch(shipping.url, { method: 'POST', body: '{}' })).status).toBe(401);
});
