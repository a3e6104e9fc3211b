import type { Client } from '@plinth-mcp/client';

const SCARCE_PRODUCTS = 5;
/** A shopper wants three scarce items on average, so half the demand goes unmet. */
const SCARCE_STOCK_PER_SHOPPER = 1.5 / SCARCE_PRODUCTS;

/** A product as the drill created it. */
export interface Product {
  readonly sku: string;
  readonly priceCents: number;
  readonly stock: number;
}

/** What one crowd shops for. All buy the plentiful product too, so that orders go on once the rest is sold. */
export interface Goods {
  readonly scarce: readonly Product[];
  readonly plentiful: Product;
}

/** Puts fresh goods on sale. */
export async function createGoods(admin: Client, prefix: string, shoppers: number): Promise<Goods> {
  const stock = Math.ceil(shoppers * SCARCE_STOCK_PER_SHOPPER);
  const scarce = Array.from({ length: SCARCE_PRODUCTS }, (_, n) => ({
    sku: `${prefix}-SCARCE-${n}`,
    priceCents: 1009 + 100 * n,
    stock,
  }));
  // Its SKU sorts last, so it is locked last and does not put the competing checkouts in single file.
  const plentiful = { sku: `${prefix}-STAPLE`, priceCents: 307, stock: 1_000_000 };
  for (const product of [...scarce, plentiful]) {
    await admin.run('create_product', { ...product, name: product.sku, description: '' });
  }
  return { scarce, plentiful };
}
