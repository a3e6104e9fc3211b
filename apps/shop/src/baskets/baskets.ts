import { type Token, ToolError, token } from '@plinth-mcp/registry';
import { and, eq, inArray, lte, type SQL, sql } from 'drizzle-orm';
import { unknownProduct } from '../catalogue/catalogue.js';
import { products } from '../catalogue/tables.js';
import type { Db } from '../database/engine.js';
import { one } from '../database/one.js';
import { randomId } from '../random-id.js';
import { type Basket, type Line, MAX_QUANTITY, totalOf } from './basket.js';
import { lockBasket, readLines, unknownBasket } from './basket-rows.js';
import { basketLines, baskets } from './tables.js';

const MAX_LINES = 100;
const PURGE_BATCH = 10;

/** Stands for the BasketStore in `needs`. */
export const Baskets: Token<BasketStore> = token('baskets');

/** Keeps baskets between calls. The id is the only key to a basket, and a basket reserves no stock. */
export class BasketStore {
  readonly #db: Db;
  /** By the database's clock, on which all processes agree. */
  readonly #expiry: SQL;

  /** A basket expires `lifetimeSeconds` after its last change. */
  constructor(db: Db, lifetimeSeconds: number) {
    this.#db = db;
    this.#expiry = sql`now() + make_interval(secs => ${lifetimeSeconds})`;
  }

  async create(): Promise<Basket> {
    await this.#purge();
    const { id, expiresAt } = one(
      await this.#db
        .insert(baskets)
        .values({ id: randomId('basket'), expiresAt: this.#expiry })
        .returning(),
    );
    return basketOf(id, expiresAt, []);
  }

  get(basketId: string): Promise<Basket> {
    return this.#db.transaction(async (tx) => {
      const expiresAt = await lockBasket(tx, basketId);
      if (!expiresAt) throw unknownBasket();
      return basketOf(basketId, expiresAt, await readLines(tx, basketId));
    });
  }

  /** Replaces the quantity of one product with what `change` makes of it. Zero removes the line. */
  changeQuantity(basketId: string, sku: string, change: (quantity: number) => number): Promise<Basket> {
    return this.#db.transaction(async (tx) => {
      if (!(await lockBasket(tx, basketId))) throw unknownBasket();
      const [product] = await tx.select({ stock: products.stock }).from(products).where(eq(products.sku, sku));
      if (!product) throw unknownProduct(sku);
      const lines = await readLines(tx, basketId);
      const line = lines.find((candidate) => candidate.sku === sku);
      const quantity = change(line?.quantity ?? 0);

      if (quantity === 0) {
        await tx.delete(basketLines).where(and(eq(basketLines.basketId, basketId), eq(basketLines.sku, sku)));
      } else {
        const most = Math.min(product.stock, MAX_QUANTITY);
        const why = most === MAX_QUANTITY ? `a basket holds at most ${most}` : `only ${most} in stock`;
        if (quantity > most) throw new ToolError(`Cannot have ${quantity} of ${sku} in the basket: ${why}.`);
        if (!line && lines.length >= MAX_LINES) throw new ToolError(`A basket holds at most ${MAX_LINES} products.`);
        await tx
          .insert(basketLines)
          .values({ basketId, sku, quantity })
          .onConflictDoUpdate({ target: [basketLines.basketId, basketLines.sku], set: { quantity } });
      }
      const renewed = await tx
        .update(baskets)
        .set({ expiresAt: this.#expiry })
        .where(eq(baskets.id, basketId))
        .returning();
      return basketOf(basketId, one(renewed).expiresAt, await readLines(tx, basketId));
    });
  }

  /** Each new basket clears away several expired ones, so they cannot pile up and no timer is needed. */
  async #purge(): Promise<void> {
    const expired = this.#db
      .select({ id: baskets.id })
      .from(baskets)
      .where(lte(baskets.expiresAt, sql`now()`))
      .orderBy(baskets.expiresAt)
      .limit(PURGE_BATCH)
      .for('update', { skipLocked: true });
    await this.#db.delete(baskets).where(inArray(baskets.id, expired));
  }
}

function basketOf(basketId: string, expiresAt: Date, lines: Line[]): Basket {
  return { basketId, lines, totalCents: totalOf(lines), expiresAt: expiresAt.toISOString() };
}
