import assert from 'node:assert/strict';
import type { Json } from '../harness/load.js';
import { productAt } from './fill.js';

/** Calls a tool and notes its time, under the tool's name and `variant`. Gives its structured result. */
export type Call = (tool: string, args?: Json, options?: { variant?: string; answers?: Json }) => Promise<Json>;

/** One shop, filled to a size. */
export interface Visited {
  readonly store: Call;
  readonly admin: Call;
  readonly size: number;
}

const confirmed = { answers: { confirm: { action: 'accept', content: { approve: true } } }, variant: 'confirming' };
const manifest = { name: 'idle', version: '1.0.0', description: 'Never called', url: 'http://127.0.0.1/' };

function assertLength(list: unknown, length: number): void {
  assert.equal((list as unknown[]).length, length);
}

async function search({ store }: Visited, { sku, name }: { sku: string; name: string }): Promise<void> {
  const [colour, kind, thing] = name.split(' ');
  const queries = { 'no word': '', 'a word in a third of the names': kind, 'two words': `${colour} ${thing}` };
  for (const [variant, query] of Object.entries(queries)) {
    assertLength((await store('search_products', { query }, { variant })).products, 20);
  }
  assertLength((await store('search_products', { query: sku }, { variant: 'a SKU' })).products, 1);
}

async function buyAndRefund({ store, admin }: Visited, sku: string, email: string): Promise<void> {
  const { basketId } = await store('create_basket');
  await store('add_to_basket', { basketId, sku, quantity: 1 });
  await store('set_basket_quantity', { basketId, sku, quantity: 2 });
  assert.equal((await store('get_basket', { basketId })).totalCents, 2000);
  const { orderId } = await store('checkout', { basketId, email });
  await store('review_product', { orderId, sku, rating: 5 });
  assert.equal((await admin('refund_order', { orderId }, confirmed)).refundedCents, 2000);
}

async function lookUp({ admin, size }: Visited, n: number, sku: string): Promise<void> {
  const orderId = `order-${n}`;
  assertLength((await admin('get_order', { orderId })).lines, 2);
  assertLength((await admin('list_orders', { cursor: orderId }, { variant: 'any page' })).orders, Math.min(n, 20));
  const email = `customer-${n % (size / 5)}@example.com`;
  assertLength((await admin('list_orders', { email }, { variant: 'one customer' })).orders, 5);
  assertLength((await admin('list_reviews', {}, { variant: 'newest' })).reviews, 20);
  assert.notDeepEqual((await admin('list_reviews', { sku }, { variant: 'one product' })).reviews, []);
  assert.ok(Number((await admin('sales_report', { days: 366 }, { variant: 'a year' })).orders) >= size);
  await admin('call_read_only_tool', { name: 'get_order', arguments: { orderId } });
}

async function manage({ admin }: Visited, lap: number, sku: string): Promise<void> {
  await admin('set_stock', { sku, stock: 1_000_000 - lap });
  await admin('update_product', { sku, description: `Described ${lap} times` });
  await admin('create_product', {
    sku: `NEW-${lap}`,
    name: 'New Steel Tray',
    description: '',
    priceCents: 1,
    stock: 1,
  });
  const { prefix } = await admin('install_app', { manifest });
  assertLength((await admin('list_apps')).apps, 1);
  assert.equal((await admin('remove_app', { prefix })).removed, true);
  await admin('list_toolsets');
  await admin('search_tools', { query: 'refund an order' });
}

/** Uses each tool once, on a product and an order that differ from lap to lap. */
export async function tour(shop: Visited, lap: number): Promise<void> {
  const n = (lap * 7919) % shop.size;
  const product = productAt(n);
  await search(shop, product);
  await buyAndRefund(shop, product.sku, `visitor-${lap}@example.com`);
  await lookUp(shop, n, product.sku);
  await manage(shop, lap, product.sku);
}
