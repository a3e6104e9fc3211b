import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { type Client, ToolCallError } from '@plinth-mcp/client';
import { z } from 'zod';
import type { Caller } from './caller.js';
import type { Goods, Product } from './goods.js';

const Basket = z.object({ basketId: z.string() });
const Receipt = z.object({ orderId: z.string(), totalCents: z.int() });

/** An order as its shopper knows it, from the shop's replies alone. */
export interface Purchase {
  readonly email: string;
  readonly orderId: string;
  readonly totalCents: number;
  /** Quantities by SKU. */
  readonly lines: Readonly<Record<string, number>>;
  isRefunded: boolean;
}

/** Gives nothing for a refusal because of stock, and throws any other error. */
function unlessSoldOut(error: unknown): undefined {
  if (!(error instanceof ToolCallError && /in stock|Not enough stock/.test(error.message))) throw error;
}

/** Fills a basket and checks it out. Gives nothing if others took the stock in between. */
export async function shop(store: Client, caller: Caller, goods: Goods, email: string): Promise<Purchase | undefined> {
  const { basketId } = Basket.parse(await caller.persist(() => store.run('create_basket')));
  const lines: Record<string, number> = {};
  let totalCents = 0;

  async function add({ sku, priceCents }: Product, quantity: number): Promise<void> {
    const set = (to: number) => () => store.run('set_basket_quantity', { basketId, sku, quantity: to });
    let hasBroken = false;
    const again = () => {
      hasBroken = true;
      return set(quantity)();
    };
    const first = () => store.run('add_to_basket', { basketId, sku, quantity });
    if (await caller.persist(first, again).catch(unlessSoldOut)) {
      lines[sku] = quantity;
      totalCents += quantity * priceCents;
    } else if (hasBroken) {
      // The call that broke may have added it before the stock ran out.
      await caller.persist(set(0));
    }
  }

  // In any order, which would deadlock checkouts that locked products in the order of adding.
  const shelf = [...goods.scarce];
  for (let picked = 0; picked < 2; picked++) {
    for (const product of shelf.splice(randomInt(shelf.length), 1)) await add(product, randomInt(1, 3));
  }
  await add(goods.plentiful, 1);

  const checkout = () => caller.persist(() => store.run('checkout', { basketId, email })).catch(unlessSoldOut);
  // Some are impatient, and send it twice at once.
  const [receipt, ...repeats] = await Promise.all(randomInt(5) === 0 ? [checkout(), checkout()] : [checkout()]);
  for (const repeat of repeats) assert.deepEqual(repeat, receipt, `${email} got two answers for one basket`);
  if (!receipt) return undefined;
  const { orderId, totalCents: charged } = Receipt.parse(receipt);
  assert.equal(charged, totalCents, `${email} was charged for something else than they asked for`);
  return { email, orderId, totalCents, lines, isRefunded: false };
}
