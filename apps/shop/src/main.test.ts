import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { baskets } from './baskets/tables.js';
import { openDatabase } from './database/database.js';
import { buy, connect, fillBasket, MAIN, newFolder, type Shop, spawnShop, startShop } from './shop.fixture.js';

// These tests follow one data folder through its life, in order.
const env = { SHOP_DATA_DIR: newFolder() };
const email = 'buyer@example.com';
let shop: Shop;
let orderId: string;

beforeAll(async () => {
  const doomed = spawnShop(env);
  const begun = () => expect(existsSync(join(env.SHOP_DATA_DIR, 'pglite.new', 'base'))).toBe(true);
  await vi.waitFor(begun, { timeout: 50_000, interval: 5 }).finally(() => doomed.stop('SIGKILL'));
  shop = await startShop(env);
}, 120_000);
afterAll(async () => {
  await shop.stop('SIGKILL');
  rmSync(env.SHOP_DATA_DIR, { recursive: true });
});

test('after a kill during creation the shop starts, and the request that it prints works', () => {
  const reply = execSync(shop.banner.slice(shop.banner.indexOf('curl')), { encoding: 'utf8' });
  expect(JSON.parse(reply).result.structuredContent.products[0].name).toContain('Mug');
});

test('a second process on the folder is refused in one line', async () => {
  const { code, stderr } = await spawnShop(env).exited;
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/^Another shop is using .*SHOP_DATA_DIR.*\n$/),
  });
});

test('the module for plinth inspect leaves the running shop alone', async () => {
  vi.stubEnv('SHOP_DATA_DIR', env.SHOP_DATA_DIR);
  onTestFinished(() => void vi.unstubAllEnvs());
  const app = await (await import('../dist/inspect.js')).default();
  expect(Object.keys(app.servers).sort()).toEqual(['admin', 'store']);
  await app.close();
});

test('an acknowledged order and the generated token survive SIGKILL', async () => {
  const [{ sku, stock }] = (await shop.store.call('search_products', { query: 'teapot' })).products;
  const basketId = await fillBasket(shop.store, { [sku]: 2 });
  ({ orderId } = await shop.store.call('checkout', { basketId, email }));
  await shop.stop('SIGKILL');

  const { token } = shop;
  shop = await startShop({ ...env, SHOP_BASKET_SECONDS: '2' });
  expect(shop.token).toBe(token);
  expect(await shop.admin.call('get_order', { orderId })).toMatchObject({ email, lines: [{ sku, quantity: 2 }] });
  expect((await shop.admin.call('list_orders')).orders).toMatchObject([{ orderId }]);
  expect(await shop.store.call('checkout', { basketId, email })).toMatchObject({ orderId });
  expect((await shop.store.call('search_products', { query: sku })).products[0].stock).toBe(stock - 2);
});

test('baskets expire and are purged, but a repeated checkout still finds its order', async () => {
  // On a busy machine, a basket can expire while it is still being filled.
  const retried = <T>(work: () => Promise<T>) => vi.waitFor(work, 20_000);
  const { bought, receipt } = await retried(async () => {
    const bought = await fillBasket(shop.store, { 'MUG-RED-S': 1 });
    return { bought, receipt: await shop.store.call('checkout', { basketId: bought, email }) };
  });
  const abandoned = await retried(() => fillBasket(shop.store, { 'MUG-RED-S': 1 }));
  await sleep(2100);
  await expect(shop.store.call('checkout', { basketId: abandoned, email })).rejects.toThrow('expired');
  expect(await shop.store.call('checkout', { basketId: bought, email })).toEqual(receipt);

  await retried(() => buy(shop.store, { 'MUG-RED-S': 1 }));
  expect(await shop.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  const database = await openDatabase({ dataDir: env.SHOP_DATA_DIR });
  onTestFinished(() => database.close());
  expect(await database.db.select().from(baskets)).toEqual([]);
});

test('both servers run over stdio at once, a confirmed refund included', async () => {
  const over = (server: string) =>
    connect(new StdioClientTransport({ command: process.execPath, args: [...MAIN, '--stdio', server], env }));
  const [store, admin] = await Promise.all([over('store'), over('admin')]);
  onTestFinished(async () => void (await Promise.all([store.client.close(), admin.client.close()])));
  const receipt = await buy(store, { 'MUG-RED-S': 1 });
  await expect(store.call('refund_order', { orderId: receipt.orderId })).rejects.toThrow('Unknown tool');
  expect(await admin.call('refund_order', { orderId: receipt.orderId })).toEqual({ refundedCents: 1200 });
  expect(admin.operator.asked).toHaveLength(1);
});

test('a busy port gets one line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { code, stderr } = await spawnShop({ ...env, PORT: String((other.address() as AddressInfo).port) }).exited;
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^[^\n]*in use[^\n]*PORT[^\n]*\n$/) });
});

test('an unknown server name gets the usage', async () => {
  const { code, stderr } = await spawnShop(env, ['--stdio', 'shed']).exited;
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('--stdio store|admin') });
});
