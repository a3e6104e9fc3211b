import { z } from 'zod';
import { Line } from '../baskets/basket.js';

/** What a shopper gets at checkout. */
export const Receipt = z.object({ orderId: z.string(), totalCents: z.int() });
export type Receipt = z.output<typeof Receipt>;

/** An order as lists show it. */
export const OrderSummary = Receipt.extend({
  email: z.string(),
  status: z.enum(['placed', 'refunded']),
  placedAt: z.string(),
  refundedAt: z.string().optional(),
});
export type OrderSummary = z.output<typeof OrderSummary>;

/** An order with its lines. */
export const Order = OrderSummary.extend({ lines: z.array(Line) });
export type Order = z.output<typeof Order>;
