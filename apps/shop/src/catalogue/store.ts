import { type Capability, definePrompt, defineResourceTemplate, defineTool, embed } from '@plinth-mcp/registry';
import { z } from 'zod';
import * as field from '../fields.js';
import { POLICY, POLICY_URI } from '../policy.js';
import { Catalogue } from './catalogue.js';
import { ProductSummary } from './product.js';

const namespace = 'shop.store.catalogue';
const needs = { catalogue: Catalogue };

/** The URI of a product's resource. */
export function productUri(sku: string): string {
  return `shop://products/${encodeURIComponent(sku)}`;
}

const searchProducts = defineTool({
  name: 'search_products',
  namespace,
  description: 'Find products by words of their name or SKU. An empty query browses the catalogue.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.object({
    query: z.string().max(200).describe('Words or their beginnings, such as "blue mug". All must match.'),
    limit: field.limit,
  }),
  output: z.object({ products: z.array(ProductSummary) }),
  needs,
  run: async ({ query, limit }, { services }) => ({ products: await services.catalogue.search(query, limit) }),
});

const product = defineResourceTemplate({
  name: 'product',
  namespace,
  description: 'A product with its description, price and stock. Subscribe to hear when they change.',
  uriTemplate: 'shop://products/{sku}',
  mimeType: 'application/json',
  needs,
  complete: {
    sku(typed, { services }) {
      const prefix = field.sku.safeParse(typed);
      return prefix.success ? services.catalogue.skusStartingWith(prefix.data, 101) : [];
    },
  },
  // Only the exact SKU reads, because changes are announced for that one URI.
  read: ({ sku }, { services }) => (field.sku.safeParse(sku).success ? services.catalogue.find(sku) : undefined),
});

const findGift = definePrompt({
  name: 'find_gift',
  namespace,
  description: 'Choose a gift from the catalogue',
  input: z.object({
    recipient: z.string().max(500).describe('Who it is for, and what they like'),
    budget: z.string().max(50).optional().describe('The most to spend'),
  }),
  get: ({ recipient, budget }) => [
    embed(POLICY_URI, POLICY, { mimeType: 'text/markdown' }),
    [
      `Help me choose a gift for ${JSON.stringify(recipient)}.`,
      ...(budget ? [`My budget is ${JSON.stringify(budget)}.`] : []),
      'Use search_products to suggest three things that are in stock, and ask me before you check out.',
    ].join(' '),
  ],
});

/** The catalogue as shoppers see it. */
export const catalogueForShoppers: readonly Capability[] = [searchProducts, product, findGift];
