import { type Token, ToolError, token } from '@plinth-mcp/registry';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../database/engine.js';
import { one } from '../database/one.js';
import { type Page, pageOf } from '../database/page.js';
import { orderLines } from '../orders/tables.js';
import { reviews } from './tables.js';

/** What a buyer thought of a product. */
export const Review = z.object({
  reviewId: z.int(),
  orderId: z.string(),
  sku: z.string(),
  rating: z.int(),
  comment: z.string(),
  writtenAt: z.string(),
});
export type Review = z.output<typeof Review>;

/** Stands for the ReviewBoard in `needs`. */
export const Reviews: Token<ReviewBoard> = token('reviews');

/** Keeps the reviews of people who bought the product. */
export class ReviewBoard {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Replaces any earlier review of that product from that order. */
  async write(review: Omit<Review, 'reviewId' | 'writtenAt'>): Promise<Review> {
    const { orderId, sku, rating, comment } = review;
    const bought = await this.#db.$count(orderLines, and(eq(orderLines.orderId, orderId), eq(orderLines.sku, sku)));
    if (!bought) throw new ToolError('No order with that id contains that product. Only buyers can review.');
    const rows = await this.#db
      .insert(reviews)
      .values(review)
      .onConflictDoUpdate({ target: [reviews.orderId, reviews.sku], set: { rating, comment, writtenAt: sql`now()` } })
      .returning();
    return reviewOf(one(rows));
  }

  /** Newest first. */
  async list({ sku, cursor, limit }: { sku?: string; cursor?: string; limit: number }): Promise<Page<Review>> {
    const rows = await this.#db
      .select()
      .from(reviews)
      .where(and(sku ? eq(reviews.sku, sku) : undefined, cursor ? lt(reviews.id, Number(cursor)) : undefined))
      .orderBy(desc(reviews.id))
      .limit(limit + 1);
    return pageOf(rows.map(reviewOf), limit, (review) => String(review.reviewId));
  }
}

function reviewOf({ id, writtenAt, ...review }: typeof reviews.$inferSelect): Review {
  return { reviewId: id, ...review, writtenAt: writtenAt.toISOString() };
}
