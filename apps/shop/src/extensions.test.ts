import { type Client, connectInProcess } from '@plinth-mcp/client';
import { startShippingApp } from '@plinth-mcp/example-app';
import { createSecret } from '@plinth-mcp/remote';
import { sql } from 'drizzle-orm';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { operator } from './access/staff.js';
import { createShop } from './app.js';
import { products } from './catalogue/tables.js';
import { openDatabase } from './database/database.js';
import { Repricing } from './repricing/repricer.js';
import { readSettings } from './settings.js';

// Two apps that share only a database, as two processes do.
const database = await openDatabase({});
const settings = readSettings({ SHOP_APP_NETWORKS: '127.0.0.1' });
const first = await createShop(settings, database);
const second = await createShop(settings, { ...database, close: async () => {} });
afterAll(() => second.close().then(first.close));

const adminOf = (shop: Parameters<typeof connectInProcess>[0], options = {}) =>
  connectInProcess(shop, { server: 'admin', principal: operator, ...options });
const admin = adminOf(first);
const store = connectInProcess(second, { server: 'store' });
const namesOf = async (client: Client) => (await client.listTools()).map(({ name }) => name);
const priceList = async () =>
  (await database.db.select().from(products).orderBy(products.sku)).map(({ priceCents }) => priceCents);

describe('remote apps', () => {
  test('one comes and goes on every process, tells listeners, and never reaches the store', async () => {
    const secret = createSecret();
    const shipping = await startShippingApp({ secret });
    onTestFinished(() => shipping.close());
    const other = adminOf(second);
    const changes = (await other.listen({ toolsListChanged: true }))[Symbol.asyncIterator]();
    const storeTools = await namesOf(store);

    expect(await admin.run('install_app', { manifest: shipping.manifest, secret })).toEqual({
      prefix: 'shipping__',
      secret,
    });
    expect(await namesOf(admin)).toContain('shipping__quote');
    expect((await changes.next()).value.method).toBe('notifications/tools/list_changed');
    expect(await other.run('shipping__quote', { country: 'DE', weightGrams: 500 })).toHaveProperty('priceCents');
    expect(await namesOf(store)).toEqual(storeTools);
    expect(await admin.run('install_app', { manifest: shipping.manifest })).toMatchObject({ secret });
    expect(await other.run('list_apps')).toHaveProperty('apps', [
      { prefix: 'shipping__', url: shipping.manifest.url, problems: [] },
    ]);

    expect(await admin.run('remove_app', { prefix: 'shipping__' })).toEqual({ removed: true });
    expect((await changes.next()).value.method).toBe('notifications/tools/list_changed');
    expect(await namesOf(other)).not.toContain('shipping__quote');
    await other.close();
  });

  test('a bad manifest is refused with its problems, and not stored', async () => {
    await expect(admin.run('install_app', { manifest: { name: 'No Good' } })).rejects.toThrow(/name.*\n.*url/);
    expect(await admin.run('list_apps')).toEqual({ apps: [] });
  });
});

test('the URL selects toolsets', async () => {
  const names = await namesOf(adminOf(first, { query: { toolsets: 'reports' } }));
  expect(names).toEqual(['call_read_only_tool', 'list_toolsets', 'sales_report', 'search_tools']);
});

describe('repricing', () => {
  test('runs as a task that can be followed through either process', async () => {
    const before = await priceList();
    const statuses: string[] = [];
    const onTask = ({ status }: { status: string }) => statuses.push(status);
    const result = await adminOf([first, second]).run('reprice_catalogue', { percent: 100 }, { onTask });
    expect(result).toEqual({ repriced: before.length });
    expect(statuses[0]).toBe('working');
    expect(await priceList()).toEqual(before.map((cents) => cents * 2));
  });

  test('a run that is tried again changes each price once', async () => {
    const before = await priceList();
    const run = () =>
      first.service(Repricing).run({ percent: -50, skuPrefix: '' }, 'one key', new AbortController().signal);
    const { value: interrupted } = await run().next();
    expect(interrupted.repriced).toBeLessThan(before.length);
    for (const again of [run(), run()]) for await (const { total } of again) expect(total).toBe(before.length);
    expect(await priceList()).toEqual(before.map((cents) => Math.round(cents / 2)));
  });

  test('a prefix is text', async () => {
    expect(await admin.run('reprice_catalogue', { percent: 1.1, skuPrefix: '%' }, { tasks: false })).toEqual({
      repriced: 0,
    });
  });
});

test('an export is read page by page, by its owner alone, until it expires', async () => {
  const addOrders = (from: number, to: number) =>
    database.db.execute(sql`
      insert into orders (id, basket_id, email, total_cents)
      select 'order_' || n, 'basket_' || n, 'buyer@example.com', n from generate_series(${from}::int, ${to}::int) as n`);
  await addOrders(1, 450);
  const { content, structuredContent } = await admin.callTool('export_orders');
  const { uri } = structuredContent as { uri: string };
  expect(content.at(-1)).toMatchObject({ type: 'resource_link', uri });
  await addOrders(451, 460);

  const pages: { totalCents: number }[][] = [];
  for (let next = uri; next; ) {
    const { contents } = await adminOf(second).readResource(next);
    const page = JSON.parse((contents[0] as { text: string }).text);
    pages.push(page.orders);
    next = page.next;
  }
  expect(pages.map((page) => page.length)).toEqual([200, 200, 50]);
  expect(pages.flat().map(({ totalCents }) => totalCents)).toEqual(Array.from({ length: 450 }, (_, n) => n + 1));

  const unknown = { code: -32602, data: { uri } };
  await expect(adminOf(first, { principal: { ...operator, id: 'other' } }).readResource(uri)).rejects.toMatchObject(
    unknown,
  );
  await database.db.execute(sql`update order_exports set expires_at = now()`);
  await expect(admin.readResource(uri)).rejects.toMatchObject(unknown);
});
