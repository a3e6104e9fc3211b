import type { Db } from '../database/engine.js';
import { indexTerms } from './search-terms.js';
import { products } from './tables.js';

const GOODS = [
  { code: 'APRON', name: 'Linen Apron', cents: 3400, about: 'Washed linen, with two deep pockets' },
  { code: 'BAG', name: 'Canvas Tote Bag', cents: 2200, about: 'Heavy canvas that stands up when empty' },
  { code: 'BLANKET', name: 'Wool Blanket', cents: 8900, about: 'Woven from undyed and dyed lambswool' },
  { code: 'BOTTLE', name: 'Steel Water Bottle', cents: 2400, about: 'Double-walled, and cold all day' },
  { code: 'BOWL', name: 'Café au Lait Bowl', cents: 1600, about: 'Footed stoneware to hold in both hands' },
  { code: 'CANDLE', name: 'Beeswax Candle', cents: 900, about: 'Hand-dipped, with a cotton wick' },
  { code: 'COFFEE', name: 'Coffee Pot', cents: 4200, about: 'Enamelled steel for any hob' },
  { code: 'LAMP', name: 'Desk Lamp', cents: 6500, about: 'A jointed arm on a cast-iron base' },
  { code: 'MUG', name: 'Stoneware Mug', cents: 1200, about: 'Glazed by hand, and safe in the dishwasher' },
  { code: 'NOTEBOOK', name: 'Dotted Notebook', cents: 1100, about: 'Thread-bound, so that it lies flat' },
  { code: 'PAN', name: 'Crêpe Pan', cents: 3800, about: 'Carbon steel with an enamelled handle' },
  { code: 'PLANTER', name: 'Clay Planter', cents: 1800, about: 'Frost-proof, with a saucer' },
  { code: 'SHIRT', name: '100% Cotton T-Shirt', cents: 2500, about: 'Midweight jersey in a straight cut' },
  {
    code: 'TEAPOT',
    name: 'Porcelain Teapot',
    cents: 3600,
    about: 'With a steel strainer and a spout that does not drip',
  },
  { code: 'TOWEL', name: 'Waffle Towel', cents: 1900, about: 'Light, and quick to dry' },
];
const COLOURS = ['Black', 'Blue', 'Green', 'Grey', 'Red', 'White', 'Yellow'];
const SIZES = ['Small', 'Medium', 'Large'];

/** Fills an empty catalogue with each of the goods in each colour and size. */
export async function seedCatalogue(db: Db): Promise<void> {
  const [existing] = await db.select({ sku: products.sku }).from(products).limit(1);
  if (existing) return;
  const range = GOODS.flatMap(({ code, name, cents, about }) =>
    COLOURS.flatMap((colour) =>
      SIZES.map((size, step) => ({
        sku: `${code}-${colour}-${size[0]}`.toUpperCase(),
        name: `${colour} ${name}, ${size}`,
        description: `${about}.`,
        priceCents: cents + (cents / 4) * step,
      })),
    ),
  );
  await db
    .insert(products)
    .values(range.map((product, n) => ({ ...product, stock: 20 + ((n * 37) % 80), terms: indexTerms(product) })));
}
