import { z } from 'zod';

/** Text on its way to the database, which can hold any character but NUL. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .refine((value) => !value.includes('\0'), 'must not contain a NUL character');
}

/** A product's code, in any letter case. */
export const sku: z.ZodString = text(40).toUpperCase().describe('The code of a product, from search_products');

/** The handle that `create_basket` returns. */
export const basketId: z.ZodString = text(64).describe('From create_basket');

/** The handle that `checkout` returns. */
export const orderId: z.ZodString = text(64).describe('The id of an order');

/** A customer's address. Lower case, so that their orders are found however it was typed. */
export const email: z.ZodString = text(254)
  .toLowerCase()
  .refine((value) => z.regexes.unicodeEmail.test(value), 'must be an email address');

/** The number of items to return. */
export const limit: z.ZodDefault<z.ZodInt> = z.int().min(1).max(100).default(20);
