import { type Capability, defineTool } from '@plinth-mcp/registry';
import { z } from 'zod';
import * as field from '../fields.js';
import { Basket, MAX_QUANTITY } from './basket.js';
import { Baskets } from './baskets.js';

const basketTool = { namespace: 'shop.store.baskets', output: Basket, needs: { baskets: Baskets } };

const createBasket = defineTool({
  ...basketTool,
  name: 'create_basket',
  description:
    'Start an empty basket. Pass its basketId to the other basket tools and to checkout, and keep it private. ' +
    'The basket is gone at expiresAt, which each change moves on.',
  annotations: { destructiveHint: false, idempotentHint: false, openWorldHint: false },
  run: (_, { services }) => services.baskets.create(),
});

const addToBasket = defineTool({
  ...basketTool,
  name: 'add_to_basket',
  description:
    'Add to the quantity of a product in a basket. Calling it twice adds twice: ' +
    'if a call broke and may have taken effect, use set_basket_quantity.',
  annotations: { destructiveHint: false, idempotentHint: false, openWorldHint: false },
  input: z.object({ basketId: field.basketId, sku: field.sku, quantity: z.int().min(1).max(MAX_QUANTITY) }),
  run: ({ basketId, sku, quantity }, { services }) =>
    services.baskets.changeQuantity(basketId, sku, (held) => held + quantity),
});

const setBasketQuantity = defineTool({
  ...basketTool,
  name: 'set_basket_quantity',
  description: 'Set the quantity of a product in a basket; 0 removes it. Safe to repeat.',
  annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
  input: z.object({ basketId: field.basketId, sku: field.sku, quantity: z.int().min(0).max(MAX_QUANTITY) }),
  run: ({ basketId, sku, quantity }, { services }) => services.baskets.changeQuantity(basketId, sku, () => quantity),
});

const getBasket = defineTool({
  ...basketTool,
  name: 'get_basket',
  description: 'Show what is in a basket, at current prices',
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.object({ basketId: field.basketId }),
  run: ({ basketId }, { services }) => services.baskets.get(basketId),
});

/** State that spans calls, held by a handle that the client passes back. */
export const basketsForShoppers: readonly Capability[] = [createBasket, addToBasket, setBasketQuantity, getBasket];
