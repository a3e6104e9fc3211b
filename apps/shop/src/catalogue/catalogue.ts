import { type Token, ToolError, token } from '@plinth-mcp/registry';
import { and, arrayContains, eq, getTableColumns, gte, lt, not, type SQL, sql } from 'drizzle-orm';
import { publishChanges } from '../database/change-feed.js';
import type { Db } from '../database/engine.js';
import type { Product, ProductEdit, ProductSummary } from './product.js';
import { indexTerms, queryTerms } from './search-terms.js';
import { isSampled, products } from './tables.js';

/** How many matches are ranked. Ranking them all would make a common word slower as the catalogue grows. */
const CANDIDATES = 300;

const { terms: _terms, ...productColumns } = getTableColumns(products);
const { description: _description, ...summaryColumns } = productColumns;

/** The error for a SKU that is not in the catalogue. */
export function unknownProduct(sku: string): ToolError {
  return new ToolError(`No product has the SKU ${JSON.stringify(sku)}. search_products gives valid ones.`);
}

/** The condition for SKUs with a prefix, as a range that the index serves and in which `%` is ordinary text. */
export function skuStartsWith(prefix: string): SQL | undefined {
  return and(gte(products.sku, prefix), lt(products.sku, `${prefix}\u{10ffff}`));
}

/** Stands for the ProductCatalogue in `needs`. */
export const Catalogue: Token<ProductCatalogue> = token('catalogue');

/** Finds and edits products. Every change is published on the change feed. */
export class ProductCatalogue {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Products in which each word of the query begins a word, shortest name first. A blank query browses by SKU. */
  async search(query: string, limit: number): Promise<ProductSummary[]> {
    const db = this.#db;
    if (!query.trim()) return db.select(summaryColumns).from(products).orderBy(products.sku).limit(limit);
    const terms = queryTerms(query);
    if (terms.length === 0) return [];
    const matchesAmong = (part: SQL) =>
      db
        .select(summaryColumns)
        .from(products)
        .where(and(arrayContains(products.terms, terms), part));
    // The second half runs only if the first has too few.
    const matches = matchesAmong(isSampled).unionAll(matchesAmong(not(isSampled)));
    // "materialized" hides the limit from the planner, which would gamble on finding early matches without the index.
    const candidates = sql`(with matches as materialized ${matches} select * from matches limit ${CANDIDATES})`;
    return db
      .select({
        sku: sql<string>`sku`,
        name: sql<string>`name`,
        priceCents: sql<number>`price_cents`,
        stock: sql<number>`stock`,
      })
      .from(sql`${candidates} as candidates`)
      .orderBy(sql`sku = ${query.replaceAll('\0', '').trim().toUpperCase()} desc, length(name), sku`)
      .limit(limit);
  }

  /** The first SKUs that start with `prefix`. */
  async skusStartingWith(prefix: string, limit: number): Promise<string[]> {
    const rows = await this.#db
      .select({ sku: products.sku })
      .from(products)
      .where(skuStartsWith(prefix))
      .orderBy(products.sku)
      .limit(limit);
    return rows.map(({ sku }) => sku);
  }

  async find(sku: string): Promise<Product | undefined> {
    const [product] = await this.#db.select(productColumns).from(products).where(eq(products.sku, sku));
    return product;
  }

  async add(product: Product): Promise<Product> {
    const [added] = await this.#db
      .insert(products)
      .values({ ...product, terms: indexTerms(product) })
      .onConflictDoNothing()
      .returning(productColumns);
    if (!added) throw new ToolError(`The SKU ${product.sku} is taken. update_product edits that product.`);
    return added;
  }

  /** Changes the given fields, or with `dryRun` only says what would change. */
  edit(sku: string, edit: ProductEdit, { dryRun = false } = {}): Promise<{ before: Product; after: Product }> {
    return this.#db.transaction(async (tx) => {
      const [before] = await tx.select(productColumns).from(products).where(eq(products.sku, sku)).for('no key update');
      if (!before) throw unknownProduct(sku);
      const after = { ...before, ...edit };
      if (!dryRun) {
        await tx
          .update(products)
          .set({ ...edit, terms: indexTerms(after) })
          .where(eq(products.sku, sku));
        await publishChanges(tx, 'product', [sku]);
      }
      return { before, after };
    });
  }
}
