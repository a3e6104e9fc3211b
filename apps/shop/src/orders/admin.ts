import { type Capability, defineTool, ToolError } from '@plinth-mcp/registry';
import { z } from 'zod';
import * as field from '../fields.js';
import { orderTools } from '../toolsets.js';
import { Order, OrderSummary } from './order.js';
import { Orders } from './orders.js';

const shared = { namespace: 'shop.admin.orders', needs: { orders: Orders }, traits: [orderTools] };

const listOrders = defineTool({
  name: 'list_orders',
  ...shared,
  scopes: ['orders:read'],
  description: 'List orders, newest first',
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.object({
    email: field.email.optional().describe("Only this customer's orders"),
    cursor: field.text(64).optional().describe('The nextCursor of the page before'),
    limit: field.limit,
  }),
  output: z.object({ orders: z.array(OrderSummary), nextCursor: z.string().optional() }),
  async run(query, { services }) {
    const { items, nextCursor } = await services.orders.list(query);
    return { orders: items, nextCursor };
  },
});

const getOrder = defineTool({
  name: 'get_order',
  ...shared,
  scopes: ['orders:read'],
  description: 'Show an order with its lines',
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.object({ orderId: field.orderId }),
  output: Order,
  run: ({ orderId }, { services }) => services.orders.get(orderId),
});

const refundOrder = defineTool({
  name: 'refund_order',
  ...shared,
  scopes: ['orders:write'],
  description:
    'Refund a whole order once the operator confirms. An order is refunded at most once, so this is safe to repeat. ' +
    'Stock does not change: use set_stock when goods come back.',
  annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
  input: z.object({ orderId: field.orderId }),
  output: z.object({ refundedCents: z.int() }),
  async run({ orderId }, call) {
    const { orders } = call.services;
    // Once, so that a resent last round gets its result again and not "already refunded".
    const quote = await call.once('quote', () => orders.quoteRefund(orderId));
    const answer = await call.ask('confirm', {
      message: `Refund ${quote.cents} cents for order ${orderId}, placed by ${JSON.stringify(quote.email)}?`,
      schema: z.object({ approve: z.boolean().meta({ title: 'Approve the refund' }) }),
    });
    if (answer.action !== 'accept' || !answer.value.approve) throw new ToolError('The refund was not approved.');
    return orders.refund(orderId, call.flowId);
  },
});

/** What operators can do with orders. */
export const ordersForOperators: readonly Capability[] = [listOrders, getOrder, refundOrder];
