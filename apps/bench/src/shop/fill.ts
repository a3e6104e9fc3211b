import pg from 'pg';

const KINDS = ['Stoneware', 'Linen', 'Steel'];
const COLOURS = 'Amber Azure Coral Cream Ebony Indigo Ivory Jade Khaki Lilac Ochre Olive Pearl Plum Rust Sage Teal';
const THINGS =
  'Apron Basket Bottle Bowl Candle Clock Cushion Jar Jug Lamp Mug Plate Pot Rug Scarf Stool Towel Tray Vase';
const pick = (words: string[], n: number) => words[n % words.length];
const [colours, things] = [COLOURS.split(' '), THINGS.split(' ')];

/** The product with a number. A third share each kind, and one in 323 each pair of colour and thing. */
export function productAt(n: number): { sku: string; name: string } {
  return {
    sku: `ITEM-${String(n).padStart(6, '0')}`,
    name: `${pick(colours, n)} ${pick(KINDS, n)} ${pick(things, n)}`,
  };
}

/** A year of orders with two lines each, five to a customer, with a review for every fifth line. */
const history = (size: number) => `
  insert into orders (id, basket_id, email, total_cents, placed_at)
    select 'order-' || n, 'basket-' || n, 'customer-' || n % ${size / 5} || '@example.com', 2000,
      now() - (${size} - n)::float8 / ${size} * interval '365 days'
    from generate_series(0, ${size - 1}) n;
  insert into order_lines (order_id, sku, name, price_cents, quantity)
    select 'order-' || n, 'ITEM-' || lpad(((n * 7 + line) % ${size})::text, 6, '0'), 'An item', 1000, 1
    from generate_series(0, ${size - 1}) n, generate_series(0, 1) line;
  insert into reviews (order_id, sku, rating, comment)
    select order_id, sku, 4, 'Good' from order_lines where sku ~ '[05]$';
  insert into product_sales (sku, units, revenue_cents)
    select sku, sum(quantity), sum(quantity * price_cents) from order_lines group by sku;
  insert into daily_sales (day, shard, orders, revenue_cents)
    select (placed_at at time zone 'UTC')::date, position % 8, count(*), sum(total_cents) from orders group by 1, 2`;

/** Adds `size` products and `size` orders to a shop's database, with the search terms and totals that it keeps. */
export async function fill(connectionString: string, size: number): Promise<void> {
  const { indexTerms } = await import('@plinth-mcp/shop');
  const products = Array.from({ length: size }, (_, n) => productAt(n));
  const db = new pg.Client({ connectionString });
  await db.connect();
  try {
    // Building the search index afterwards and not checking foreign keys make this several times quicker.
    const { rows } = await db.query(`select pg_get_indexdef('products_terms_index'::regclass) as definition`);
    await db.query('drop index products_terms_index; set session_replication_role = replica');
    await db.query(
      `insert into products (sku, name, description, price_cents, stock, terms)
       select sku, name, 'Made to last, and easy to keep clean.', 1000, 1000000, terms
       from json_to_recordset($1) as product(sku text, name text, terms text[])`,
      [JSON.stringify(products.map((product) => ({ ...product, terms: indexTerms(product) })))],
    );
    for (const statement of [rows[0].definition, history(size), 'vacuum analyze', 'checkpoint']) {
      await db.query(statement);
    }
  } finally {
    await db.end();
  }
}
