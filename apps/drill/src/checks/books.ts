import assert from 'node:assert/strict';
import type { Pool } from 'pg';
import type { Crowd } from '../load/crowd.js';
import type { Purchase } from '../load/shopper.js';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const unitsOf = (sku: string, purchases: Purchase[]) => sum(purchases.map(({ lines }) => lines[sku] ?? 0));
const centsOf = (purchases: Purchase[]) => sum(purchases.map(({ totalCents }) => totalCents));

/** The database must hold the acknowledged orders, each once and as acknowledged, and no others. */
export async function checkOrders(pool: Pool, crowds: readonly Crowd[]): Promise<string> {
  const { rows } = await pool.query<Purchase>(
    `select email, id as "orderId", total_cents as "totalCents", refunded_at is not null as "isRefunded",
       (select json_object_agg(sku, quantity) from order_lines where order_id = id) as lines
     from orders`,
  );
  const stored = new Map(rows.map((order) => [order.orderId, order]));
  const purchases = crowds.flatMap((crowd) => crowd.purchases);
  for (const purchase of purchases) assert.deepEqual(stored.get(purchase.orderId), purchase);
  assert.equal(rows.length, purchases.length, 'There are orders that no shopper was told of');
  return `Each of ${purchases.length} acknowledged orders exists exactly once, and there is no other`;
}

/** Stock must be what there was, less what shoppers were told they had bought. */
export async function checkStock(pool: Pool, crowds: readonly Crowd[]): Promise<string> {
  let soldOut = 0;
  for (const { goods, purchases } of crowds) {
    for (const { sku, stock } of [...goods.scarce, goods.plentiful]) {
      const left = stock - unitsOf(sku, purchases);
      const { rows } = await pool.query('select sku, stock from products where sku = $1', [sku]);
      assert.deepEqual(rows, [{ sku, stock: left }]);
      assert.ok(left >= 0, `${sku} was oversold`);
      if (left === 0) soldOut++;
    }
  }
  const beaten = sum(crowds.map(({ shoppers, purchases }) => shoppers - purchases.length));
  assert.ok(soldOut > 0 && beaten > 0, 'Stock was not scarce, so nobody competed for it');
  return `Stock adds up: ${soldOut} products sold out, and ${beaten} shoppers were beaten to them at checkout`;
}

/** An order is marked only once however often it is refunded, so it is the running totals that would show a double. */
export async function checkRefunds(pool: Pool, crowds: readonly Crowd[]): Promise<string> {
  const purchases = crowds.flatMap((crowd) => crowd.purchases);
  const refunded = purchases.filter(({ isRefunded }) => isRefunded);
  const { rows } = await pool.query(
    `select sum(orders)::float8 as orders, sum(revenue_cents)::float8 as taken, sum(refunds)::float8 as refunds,
       sum(refunded_cents)::float8 as returned, (select sum(revenue_cents)::float8 from product_sales) as kept
     from daily_sales`,
  );
  const [taken, returned] = [centsOf(purchases), centsOf(refunded)];
  assert.ok(refunded.length > 0, 'Nothing was refunded');
  assert.deepEqual(rows, [
    { orders: purchases.length, taken, refunds: refunded.length, returned, kept: taken - returned },
  ]);
  return `None of ${refunded.length} refunds was doubled, though each was confirmed at least four times`;
}
