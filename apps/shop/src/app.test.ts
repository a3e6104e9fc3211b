import { rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { bodyOf, buy, fillBasket, newFolder, post, type Shop, startShop } from './shop.fixture.js';

const folder = newFolder();
const email = 'buyer@example.com';
let shop: Shop;
let store: Shop['store'];
let admin: Shop['admin'];

beforeAll(async () => {
  shop = await startShop({ SHOP_DATA_DIR: folder, SHOP_ADMIN_TOKEN: 'the-shops-test-token' });
  ({ store, admin } = shop);
});
afterAll(async () => {
  await shop.stop('SIGKILL');
  rmSync(folder, { recursive: true });
});

const search = async (query: string, limit?: number) =>
  (await store.call('search_products', { query, limit })).products;
const stockOf = async (sku: string) => (await search(sku))[0].stock;

const postToAdmin = (params: Record<string, unknown>, authorization = `Bearer ${shop.token}`) =>
  post(shop.urls.admin, 'tools/call', params, { authorization });

describe('the two servers', () => {
  test('neither lists or runs anything of the other', async () => {
    const names = async ({ client }: typeof store) => (await client.listTools()).tools.map(({ name }) => name).sort();
    const [forShoppers, forOperators] = [await names(store), await names(admin)];
    expect(forShoppers.join(' ')).toBe(
      'add_to_basket checkout create_basket get_basket review_product search_products set_basket_quantity',
    );
    expect(forOperators.join(' ')).toBe(
      'call_read_only_tool create_product export_orders get_order install_app list_apps list_orders list_reviews ' +
        'list_toolsets refund_order remove_app reprice_catalogue sales_report search_tools set_stock update_product',
    );
    for (const name of forOperators) await expect(store.call(name)).rejects.toMatchObject({ code: -32602 });
    for (const name of forShoppers) await expect(admin.call(name)).rejects.toMatchObject({ code: -32602 });
    await expect(admin.client.readResource({ uri: 'shop://policy' })).rejects.toMatchObject({ code: -32602 });
    await expect(admin.client.getPrompt({ name: 'find_gift', arguments: { recipient: 'me' } })).rejects.toMatchObject({
      code: -32602,
    });
  });

  test('the admin server wants its token, and a token that was given is not printed', async () => {
    for (const wrong of [
      '',
      'the-shops-test-token',
      'Bearer the-shops-test-toke',
      'Bearer the-shops-test-token2',
      'Basic the-shops-test-token',
    ]) {
      const response = await postToAdmin({ name: 'list_orders' }, wrong);
      expect({ status: response.status, challenge: response.headers.get('www-authenticate') }).toEqual({
        status: 401,
        challenge: expect.stringMatching(/^Bearer/),
      });
    }
    expect((await postToAdmin({ name: 'list_orders' }, 'bearer  the-shops-test-token')).status).toBe(200);
    expect(shop.banner).not.toContain('the-shops-test-token');
  });
});

describe('catalogue', () => {
  test('an empty query browses, and any other is text', async () => {
    expect(await search(' ', 100)).toHaveLength(100);
    expect(await search('small BLUE mugs')).toEqual([
      { sku: 'MUG-BLUE-S', name: 'Blue Stoneware Mug, Small', priceCents: 1200, stock: expect.any(Number) },
    ]);
    for (const query of ['%', 'cafe', 'CRÊPE\0']) expect(await search(query, 100)).toHaveLength(21);
    for (const query of ['_', '\\', '\0', "'; drop table products; --", '{"}']) expect(await search(query)).toEqual([]);
  });

  test('products complete and read, beside the policy and the prompt', async () => {
    const { client } = store;
    const ref = { type: 'ref/resource', uri: 'shop://products/{sku}' } as const;
    const complete = async (value: string) =>
      (await client.complete({ ref, argument: { name: 'sku', value } })).completion;
    expect((await complete('mug-red')).values).toEqual(['MUG-RED-L', 'MUG-RED-M', 'MUG-RED-S']);
    expect(await complete('')).toMatchObject({ hasMore: true });
    for (const value of ['%', '\0']) expect((await complete(value)).values).toEqual([]);
    const read = async (uri: string) => JSON.stringify((await client.readResource({ uri })).contents);
    expect(await read('shop://products/MUG-RED-L')).toContain('Red Stoneware Mug, Large');
    await expect(read('shop://products/NONE')).rejects.toThrow('shop://products/NONE');
    expect(await read('shop://policy')).toContain('refunded once');
    const { messages } = await client.getPrompt({ name: 'find_gift', arguments: { recipient: 'a cook' } });
    expect(JSON.stringify(messages)).toContain('a cook');
  });

  test('a dry run saves nothing, and a real edit can be searched for', async () => {
    const edit = { sku: 'lamp-red-s', name: 'Anglerfish Lamp' };
    const preview = await admin.call('update_product', { ...edit, dryRun: true });
    expect(preview).toMatchObject({
      saved: false,
      before: { name: 'Red Desk Lamp, Small' },
      after: { name: edit.name },
    });
    expect(await search('anglerfish')).toEqual([]);
    expect(await admin.call('update_product', edit)).toEqual({ ...preview, saved: true });
    expect(await search('anglerfish')).toMatchObject([{ sku: 'LAMP-RED-S', priceCents: 6500 }]);
    await expect(admin.call('update_product', { ...edit, name: 'a\0b' })).rejects.toThrow('NUL');
    await expect(admin.call('set_stock', { sku: 'NONE', stock: 1 })).rejects.toThrow('No product has the SKU "NONE"');
  });

  test('a listener hears of edits and sales of its product only', async () => {
    const uri = 'shop://products/BAG-RED-S';
    const heard: string[] = [];
    store.client.setNotificationHandler('notifications/resources/updated', ({ params }) => void heard.push(params.uri));
    const subscription = await store.client.listen({ resourceSubscriptions: [uri] });
    await admin.call('set_stock', { sku: 'BAG-RED-M', stock: 9 });
    await admin.call('set_stock', { sku: 'BAG-RED-S', stock: 9 });
    await vi.waitFor(() => expect(heard).toEqual([uri]), 20_000);
    await buy(store, { 'BAG-RED-S': 1 });
    await vi.waitFor(() => expect(heard).toEqual([uri, uri]), 20_000);
    await subscription.close();
  });
});

describe('baskets and checkout', () => {
  test('adding adds, setting replaces, and a refusal changes nothing', async () => {
    const basketId = await fillBasket(store, { 'MUG-RED-S': 1, 'PAN-RED-S': 1 });
    await store.call('add_to_basket', { basketId, sku: 'MUG-RED-S', quantity: 2 });
    await store.call('set_basket_quantity', { basketId, sku: 'PAN-RED-S', quantity: 0 });
    await expect(store.call('add_to_basket', { basketId, sku: 'MUG-RED-S', quantity: 500 })).rejects.toThrow(
      'in stock',
    );
    await expect(store.call('add_to_basket', { basketId, sku: 'NONE', quantity: 1 })).rejects.toThrow('No product');
    const basket = await store.call('get_basket', { basketId });
    expect(basket).toMatchObject({ lines: [{ sku: 'MUG-RED-S', quantity: 3 }], totalCents: 3600 });
    await expect(store.call('get_basket', { basketId: 'guess' })).rejects.toThrow('No such basket');
    await expect(buy(store, {})).rejects.toThrow('empty');
  });

  test('repeated checkouts make one order', async () => {
    const before = await stockOf('MUG-GREY-S');
    const basketId = await fillBasket(store, { 'MUG-GREY-S': 2 });
    const receipts = await Promise.all([1, 2, 3, 4].map(() => store.call('checkout', { basketId, email })));
    expect(new Set(receipts.map(({ orderId }) => orderId)).size).toBe(1);
    expect(await stockOf('MUG-GREY-S')).toBe(before - 2);
  });

  test('competing baskets never oversell, and the losers take nothing', async () => {
    await admin.call('set_stock', { sku: 'TOWEL-RED-S', stock: 3 });
    const plenty = await stockOf('APRON-RED-S');
    const wanted = { 'APRON-RED-S': 1, 'TOWEL-RED-S': 1 };
    const baskets = await Promise.all(Array.from({ length: 8 }, () => fillBasket(store, wanted)));
    const results = await Promise.allSettled(baskets.map((basketId) => store.call('checkout', { basketId, email })));
    const refusals = results.flatMap((result) => (result.status === 'rejected' ? [result.reason.message] : []));
    expect(refusals).toEqual(Array(5).fill(expect.stringContaining('TOWEL-RED-S (1 wanted, 0 left)')));
    expect({ towels: await stockOf('TOWEL-RED-S'), aprons: await stockOf('APRON-RED-S') }).toEqual({
      towels: 0,
      aprons: plenty - 3,
    });
  });

  test('quantities and totals too large to store are refused', async () => {
    const gold = { sku: 'GOLD', name: 'Gold Bar', description: '', priceCents: 100_000_000, stock: 1_000_000_000 };
    await admin.call('create_product', gold);
    await expect(admin.call('create_product', gold)).rejects.toThrow('is taken');
    await expect(admin.call('set_stock', { sku: 'GOLD', stock: 2 ** 31 })).rejects.toThrow('stock');
    const basketId = await fillBasket(store, { GOLD: 100_000 });
    await expect(store.call('add_to_basket', { basketId, sku: 'GOLD', quantity: 1 })).rejects.toThrow('at most 100000');
    await expect(store.call('checkout', { basketId, email })).rejects.toThrow('over the limit');
  });
});

describe('orders', () => {
  test('pages do not shift when an order arrives', async () => {
    const order = async () => (await buy(store, { 'BOWL-RED-S': 1 }, ' Pager@Example.com ')).orderId;
    const [oldest, middle, newest] = [await order(), await order(), await order()];
    const query = { email: 'pager@example.com', limit: 2 };
    const first = await admin.call('list_orders', query);
    expect(first.orders).toMatchObject([{ orderId: newest }, { orderId: middle }]);
    await order();
    const second = await admin.call('list_orders', { ...query, cursor: first.nextCursor });
    expect(second).toEqual({ orders: [expect.objectContaining({ orderId: oldest })] });
    await expect(admin.call('list_orders', { cursor: 'x' })).rejects.toThrow('cursor');
  });

  test('a refund needs approval, and happens once', async () => {
    const { orderId } = await buy(store, { 'MUG-BLACK-S': 2 });
    admin.operator.approves = false;
    await expect(admin.call('refund_order', { orderId })).rejects.toThrow('not approved');
    expect(await admin.call('get_order', { orderId })).toMatchObject({ status: 'placed' });
    admin.operator.approves = true;
    expect(await admin.call('refund_order', { orderId })).toEqual({ refundedCents: 2400 });
    expect(admin.operator.asked.at(-1)).toContain('2400 cents');
    expect(await admin.call('get_order', { orderId })).toMatchObject({ status: 'refunded' });
    await expect(admin.call('refund_order', { orderId })).rejects.toThrow('already refunded');
  });

  test('resent rounds, and a second operator, refund once', async () => {
    const { orderId } = await buy(store, { 'MUG-BLACK-S': 1 });
    const before = await admin.call('sales_report');
    const round = async (more = {}) => {
      const response = await postToAdmin({ name: 'refund_order', arguments: { orderId }, ...more });
      return (await bodyOf(response)).result;
    };
    const [mine, theirs] = [await round(), await round()];
    const inputResponses = { confirm: { action: 'accept', content: { approve: true } } };
    const resent = await Promise.all([1, 2, 3].map(() => round({ inputResponses, requestState: mine.requestState })));
    expect(resent.map((result) => result.structuredContent)).toEqual(Array(3).fill({ refundedCents: 1200 }));
    expect(await round({ inputResponses, requestState: theirs.requestState })).toMatchObject({ isError: true });
    expect((await admin.call('sales_report')).refundedCents).toBe(before.refundedCents + 1200);
  });

  test('the sales report agrees with the orders, and reports progress', async () => {
    const { totalCents } = await buy(store, { 'BLANKET-RED-L': 9 });
    const { orders } = await admin.call('list_orders', { limit: 100 });
    const steps: number[] = [];
    const { structuredContent } = await admin.client.callTool(
      { name: 'sales_report', arguments: { days: 90 } },
      { onprogress: ({ progress }) => steps.push(progress) },
    );
    expect(steps).toEqual([1, 2, 3, 4]);
    expect(structuredContent).toMatchObject({
      orders: orders.length,
      revenueCents: orders.reduce((cents: number, order: { totalCents: number }) => cents + order.totalCents, 0),
      days: { length: 90 },
      bestSellers: { 0: { sku: 'BLANKET-RED-L', units: 9, revenueCents: totalCents } },
    });
  });

  test('only buyers review, once for each purchase', async () => {
    const { orderId } = await buy(store, { 'PAN-BLUE-S': 1 });
    await store.call('review_product', { orderId, sku: 'PAN-BLUE-S', rating: 2 });
    await store.call('review_product', { orderId, sku: 'PAN-BLUE-S', rating: 5, comment: 'Better with use' });
    await expect(store.call('review_product', { orderId, sku: 'PAN-RED-S', rating: 1 })).rejects.toThrow('Only buyers');
    expect(await admin.call('list_reviews')).toMatchObject({ reviews: [{ rating: 5, comment: 'Better with use' }] });
  });
});
