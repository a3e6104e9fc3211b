import { z } from 'zod';

/** The highest price. */
export const MOST_PRICE_CENTS = 100_000_000;

/** A product as search results show it. */
export const ProductSummary = z.object({ sku: z.string(), name: z.string(), priceCents: z.int(), stock: z.int() });
export type ProductSummary = z.output<typeof ProductSummary>;

/** All that is known of a product. */
export const Product = ProductSummary.extend({ description: z.string() });
export type Product = z.output<typeof Product>;

/** New values for some fields of a product. */
export type ProductEdit = Partial<Omit<Product, 'sku'>>;
