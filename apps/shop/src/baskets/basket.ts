import { z } from 'zod';

/** The most of one product in a basket. */
export const MAX_QUANTITY = 100_000;

/** One product in a basket or an order, with its unit price. */
export const Line = z.object({ sku: z.string(), name: z.string(), priceCents: z.int(), quantity: z.int() });
export type Line = z.output<typeof Line>;

/** A basket, at today's prices. */
export const Basket = z.object({
  basketId: z.string(),
  lines: z.array(Line),
  totalCents: z.int(),
  expiresAt: z.string(),
});
export type Basket = z.output<typeof Basket>;

/** What the lines cost together. */
export function totalOf(lines: readonly Line[]): number {
  return lines.reduce((cents, line) => cents + line.priceCents * line.quantity, 0);
}
