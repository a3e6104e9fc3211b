import {
  definePlugin,
  definePrompt,
  defineResource,
  defineResourceTemplate,
  defineTool,
  provide,
  token,
} from '@plinth-mcp/registry';
import { z } from 'zod';

export const Stock = token<Map<string, number>>('stock');
export const stock = provide(Stock, () => new Map());

export const count = defineTool({
  name: 'count',
  description: 'Count the items in stock',
  input: z.object({ sku: z.string(), site: z.enum(['north', 'south']).default('north') }),
  output: z.object({ items: z.int() }),
  needs: { stock: Stock },
  run: ({ sku }, call) => ({ items: call.services.stock.get(sku) ?? 0 }),
});

export const ping = defineTool({ name: 'ping', description: 'Answer', run: () => 'pong' });

export const review = definePrompt({
  name: 'review',
  description: 'Review a product',
  input: z.object({ sku: z.string() }),
  get: ({ sku }) => `Review ${sku}`,
});

export const terms = defineResource({ name: 'terms', uri: 'docs://terms', read: () => 'None' });

export const page = defineResourceTemplate({
  name: 'page',
  uriTemplate: 'docs://pages/{slug}',
  read: ({ slug }) => slug,
});

export const inventory = definePlugin({ name: 'inventory', capabilities: [count], providers: [stock] });
