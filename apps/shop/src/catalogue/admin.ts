import { type Capability, defineTool } from '@plinth-mcp/registry';
import { z } from 'zod';
import * as field from '../fields.js';
import { catalogueTools } from '../toolsets.js';
import { Catalogue } from './catalogue.js';
import { MOST_PRICE_CENTS, Product } from './product.js';

const shared = { namespace: 'shop.admin.catalogue', needs: { catalogue: Catalogue }, traits: [catalogueTools] };
const overwrites = { destructiveHint: true, idempotentHint: true, openWorldHint: false };

const stock = z.int().min(0).max(1_000_000_000);
const Details = z.object({
  name: field.text(200).min(1),
  description: field.text(2000),
  priceCents: z.int().min(0).max(MOST_PRICE_CENTS),
});

const setStock = defineTool({
  name: 'set_stock',
  ...shared,
  scopes: ['catalogue:write'],
  description: 'Set how many of a product are in stock. This replaces the count; it does not add to it.',
  annotations: overwrites,
  input: z.object({ sku: field.sku, stock }),
  output: Product,
  run: async ({ sku, stock }, { services }) => (await services.catalogue.edit(sku, { stock })).after,
});

const updateProduct = defineTool({
  name: 'update_product',
  ...shared,
  scopes: ['catalogue:write'],
  description: 'Change the name, description or price of a product. Fields that are left out stay as they are.',
  annotations: overwrites,
  input: z.object({
    sku: field.sku,
    ...Details.partial().shape,
    dryRun: z.boolean().default(false).describe('Show the change without saving it'),
  }),
  output: z.object({ saved: z.boolean(), before: Product, after: Product }),
  run: async ({ sku, dryRun, ...edit }, { services }) => ({
    saved: !dryRun,
    ...(await services.catalogue.edit(sku, edit, { dryRun })),
  }),
});

const createProduct = defineTool({
  name: 'create_product',
  ...shared,
  scopes: ['catalogue:write'],
  description: 'Add a product to the catalogue. A SKU that is taken is refused.',
  annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
  input: z.object({
    sku: field.sku.regex(/^[A-Za-z0-9][A-Za-z0-9-]*$/).describe('Letters, digits and hyphens'),
    ...Details.shape,
    stock,
  }),
  output: Product,
  run: (product, { services }) => services.catalogue.add(product),
});

/** The catalogue as operators edit it. */
export const catalogueForOperators: readonly Capability[] = [setStock, updateProduct, createProduct];
