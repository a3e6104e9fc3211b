import { type SQL, sql } from 'drizzle-orm';
import { check, customType, index, integer, pgTable, text } from 'drizzle-orm/pg-core';

/** A SKU column. It sorts by bytes, so that its index finds prefixes whatever the database's locale. */
export const skuColumn = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

/** True of one product in 16. A common word finds enough matches among these, without reading all of its own. */
export const isSampled: SQL = sql`hashtext(sku) % 16 = 0`;

/** What is for sale. */
export const products = pgTable(
  'products',
  {
    sku: skuColumn().primaryKey(),
    name: text().notNull(),
    description: text().notNull(),
    priceCents: integer().notNull(),
    stock: integer().notNull(),
    /** From `indexTerms`. */
    terms: text().array().notNull(),
  },
  (table) => [
    check('products_stock_check', sql`${table.stock} >= 0`),
    // With `fastupdate`, every search would also read a list of all recent writes.
    index('products_terms_index').using('gin', table.terms).with({ fastupdate: 'off' }),
    index('products_sample_index').using('gin', table.terms).with({ fastupdate: 'off' }).where(isSampled),
  ],
);
