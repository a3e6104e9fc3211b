import { type Capability, defineTool } from '@plinth-mcp/registry';
import { z } from 'zod';
import * as field from '../fields.js';
import { Receipt } from './order.js';
import { Orders } from './orders.js';

const checkout = defineTool({
  name: 'checkout',
  namespace: 'shop.store.orders',
  description:
    'Buy everything in a basket, or nothing if stock has run out. ' +
    'Safe to repeat: a basket becomes one order, and later calls return that order unchanged.',
  annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
  input: z.object({ basketId: field.basketId, email: field.email.describe("The buyer's email address") }),
  output: Receipt,
  needs: { orders: Orders },
  run: ({ basketId, email }, { services }) => services.orders.checkout(basketId, email),
});

/** What shoppers can do with orders. */
export const ordersForShoppers: readonly Capability[] = [checkout];
