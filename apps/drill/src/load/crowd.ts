import type { Door } from '../rig/rig.js';
import { Caller } from './caller.js';
import type { Goods } from './goods.js';
import { raceToRefund } from './refund.js';
import { type Purchase, shop } from './shopper.js';

const AT_A_TIME = 50;
const REFUND_EVERY = 10;

/** Shoppers who compete for one lot of goods. */
export class Crowd {
  readonly goods: Goods;
  readonly caller: Caller = new Caller();
  readonly purchases: Purchase[] = [];
  /** How many have come so far. */
  shoppers = 0;

  constructor(goods: Goods) {
    this.goods = goods;
  }

  /** Sends in at least `count` shoppers, and more for as long as `event` lasts, so that all of it is under load. */
  async run({ store, admin }: Door, count: number, event: Promise<void>): Promise<void> {
    let isOver = false;
    const lane = async () => {
      while (this.shoppers < count || !isOver) {
        const number = ++this.shoppers;
        const email = `${this.goods.plentiful.sku.toLowerCase()}-${number}@example.com`;
        const purchase = await shop(store, this.caller, this.goods, email);
        if (!purchase) continue;
        this.purchases.push(purchase);
        if (number % REFUND_EVERY === 0) await raceToRefund(admin, [admin, admin], this.caller, purchase);
      }
    };
    const ending = event.finally(() => {
      isOver = true;
    });
    await Promise.all([ending, ...Array.from({ length: AT_A_TIME }, lane)]);
  }
}
