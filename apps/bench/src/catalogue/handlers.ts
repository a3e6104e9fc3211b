// The floor loads this file too, so it must not import zod at run time.
import type { z } from 'zod';
import type { event, orderLine } from './tools.js';

type OrderLine = z.infer<typeof orderLine>;
type Event = z.infer<typeof event>;

/** Sends one progress event through the contender's own API. */
export type Report = (progress: number, total: number) => void;

/** A tool's work. It returns a string for a text result, or an object for a structured one. */
export type Handler = (input: never, report: Report) => unknown;

const paragraph = 'The "standard" parcel leaves the warehouse within two days,\nunless it is held at customs.\n';
const amountOf = (line: OrderLine) => line.quantity * line.unitCents;

/** The tools that each serve one kind of load. */
export const handlers = {
  async stock_level({ sku }: { sku: string }) {
    const stock = await Promise.resolve(sku.length * 7);
    return { sku, stock };
  },
  import_batch({ batch }: { batch: string }, report: Report) {
    for (let step = 1; step <= 5; step++) report(step, 5);
    return { batch, imported: 5 };
  },
  price_order: ({ lines }: { lines: OrderLine[] }) => ({
    lines: lines.map((line) => ({ sku: line.sku, quantity: line.quantity, totalCents: amountOf(line) })),
  }),
  sum_lines: ({ lines }: { lines: OrderLine[] }) => ({ totalCents: lines.reduce((sum, l) => sum + amountOf(l), 0) }),
  make_lines: ({ count, from }: { count: number; from: number }) => ({
    lines: Array.from({ length: count }, (_, index) => ({
      sku: `SKU-${100_000 + ((from + index) % 900_000)}`,
      quantity: 1 + (index % 9),
      unitCents: 1000 + ((from + index * 37) % 9000),
    })),
  }),
  count_text: ({ text }: { text: string }) => ({ length: text.length }),
  make_text: ({ title, length }: { title: string; length: number }) => `${title}\n`.padEnd(length, paragraph),
  sort_events: ({ events }: { events: Event[] }) => ({ events: events.toSorted((a, b) => a.at.localeCompare(b.at)) }),
  double_counts: ({ counts }: { counts: Record<string, number> }) => ({
    counts: Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, count * 2])),
  }),
} satisfies Record<string, Handler>;

/** The tool that asks a question. Each contender has its own way to ask, and to carry the quote to the second round. */
export const refund = {
  name: 'refund_order',
  description: 'Refund an order once the operator confirms',
  quote: (orderId: string): number => orderId.length * 250,
  question: (cents: number): string => `Refund ${cents} cents?`,
  settle: (orderId: string, cents: number, approved: boolean) => ({ orderId, refundedCents: approved ? cents : 0 }),
};

/** How many small tools it takes to fill a catalogue of `tools` in all. */
export const quoteCount = (tools: number): number => tools - Object.keys(handlers).length - 1;

/** One of the small tools that fill the catalogue. */
export const quote = (shelf: number) => ({
  name: `quote_${shelf}`,
  run: ({ sku, quantity, giftWrap }: { sku: string; quantity: number; giftWrap?: boolean }) => ({
    sku,
    totalCents: quantity * (100 + shelf) + (giftWrap ? 250 : 0),
  }),
});

/** One resource template. */
export const template = (shelf: number) => ({
  name: `shelf_${shelf}`,
  description: `An item on shelf ${shelf}`,
  uriTemplate: `shop://shelf-${shelf}/items/{sku}` as const,
  mimeType: 'text/plain',
  read: (sku: string): string => `Item ${sku} is on shelf ${shelf}.`,
});

const topics = ['billing', 'damage', 'delay', 'delivery', 'discount', 'refund', 'repair', 'return', 'size', 'stock'];

/** The prompt, and the completion of its `topic`. */
export const prompt = {
  name: 'draft_reply',
  description: 'Draft a reply to a customer',
  render: ({ orderId, topic }: { orderId: string; topic: string }): string =>
    `Draft a reply about ${topic} for order ${orderId}.`,
  completeTopic: (typed: string): string[] => topics.filter((topic) => topic.startsWith(typed)),
};
