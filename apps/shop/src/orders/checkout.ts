import { ToolError } from '@plinth-mcp/registry';
import { and, eq, sql } from 'drizzle-orm';
import { totalOf } from '../baskets/basket.js';
import { lockBasket, readLines, unknownBasket } from '../baskets/basket-rows.js';
import { basketLines, baskets } from '../baskets/tables.js';
import { products } from '../catalogue/tables.js';
import { publishChanges } from '../database/change-feed.js';
import type { Db } from '../database/engine.js';
import { randomId } from '../random-id.js';
import { recordSale } from '../sales/record.js';
import type { Receipt } from './order.js';
import { orderLines, orders } from './tables.js';

const MAX_ORDER_CENTS = 2_000_000_000;

/**
 * Turns a basket into an order, or gives the order that it has already become. Locks are always taken in one order
 * (basket, products by SKU, sales totals), so competing checkouts wait for each other and never deadlock.
 */
export async function placeOrder(tx: Db, basketId: string, email: string): Promise<Receipt> {
  if (!(await lockBasket(tx, basketId))) {
    const [placed] = await tx.select().from(orders).where(eq(orders.basketId, basketId));
    if (!placed) throw unknownBasket();
    return { orderId: placed.id, totalCents: placed.totalCents };
  }

  const lines = await readLines(tx, basketId, { lock: true });
  if (lines.length === 0) throw new ToolError('The basket is empty. add_to_basket fills it.');
  const short = lines.filter((line) => line.quantity > line.stock);
  if (short.length > 0) {
    const list = short.map(({ sku, quantity, stock }) => `${sku} (${quantity} wanted, ${stock} left)`).join(', ');
    throw new ToolError(`Not enough stock of ${list}. Nothing was ordered; set_basket_quantity changes the basket.`);
  }
  const totalCents = totalOf(lines);
  if (totalCents > MAX_ORDER_CENTS) {
    throw new ToolError(`The total of ${totalCents} cents is over the limit of ${MAX_ORDER_CENTS} for one order.`);
  }

  const orderId = randomId('order');
  await tx
    .update(products)
    .set({ stock: sql`${products.stock} - ${basketLines.quantity}` })
    .from(basketLines)
    .where(and(eq(basketLines.basketId, basketId), eq(basketLines.sku, products.sku)));
  await tx.insert(orders).values({ id: orderId, basketId, email, totalCents });
  await tx.insert(orderLines).values(lines.map((line) => ({ ...line, orderId })));
  await tx.delete(baskets).where(eq(baskets.id, basketId));
  const skus = lines.map((line) => line.sku);
  await publishChanges(tx, 'product', skus);
  await recordSale(tx, lines);
  return { orderId, totalCents };
}
