import { z } from 'zod';
import { handlers, quote, quoteCount, type Report } from './handlers.js';
import { toolCount } from './size.js';

/** A tool in a form that each contender can register. Without `output`, its result is text. */
export interface CatalogueTool {
  name: string;
  description: string;
  input: z.ZodObject;
  output?: z.ZodObject;
  run(input: Record<string, unknown>, report: Report): unknown;
}

function tool<Input extends z.ZodRawShape>(
  { name, run }: { name: string; run: (input: z.infer<z.ZodObject<Input>>, report: Report) => unknown },
  description: string,
  input: Input,
  output?: z.ZodRawShape,
): CatalogueTool {
  return { name, description, input: z.object(input), output: output && z.object(output), run };
}

const named = <Name extends keyof typeof handlers>(name: Name) => ({ name, run: handlers[name] });

/** One line of an order. */
export const orderLine = z.object({ sku: z.string(), quantity: z.int().min(1), unitCents: z.int().min(0) });
const lines = z.array(orderLine);
const pricedLines = z.array(z.object({ sku: z.string(), quantity: z.int(), totalCents: z.int() }));
const counts = z.record(z.string(), z.int());

const at = z.iso.datetime();
const address = z.object({ city: z.string(), street: z.array(z.string()), floor: z.int().nullable() });

/** A union of nested objects, for the held-out rows. */
export const event = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('note'), at, text: z.string().max(500), tags: z.array(z.string()) }),
  z.object({ kind: z.literal('move'), at, to: z.object({ name: z.string(), address }) }),
  z.object({ kind: z.literal('pay'), at, amount: z.union([z.number(), z.string()]), unit: z.enum(['€', '¥']) }),
]);
const events = z.array(event);

/** Every tool but the one that asks a question. Each small tool has schemas of its own, as real tools do. */
export const tools: CatalogueTool[] = [
  tool(named('stock_level'), 'Look up the stock of an item', { sku: z.string() }, { sku: z.string(), stock: z.int() }),
  tool(named('import_batch'), 'Import a batch', { batch: z.string() }, { batch: z.string(), imported: z.int() }),
  tool(named('price_order'), 'Price each line of an order', { lines }, { lines: pricedLines }),
  tool(named('sum_lines'), 'Add up an order', { lines }, { totalCents: z.int() }),
  tool(named('make_lines'), 'Make up an order', { count: z.int(), from: z.int() }, { lines }),
  tool(named('count_text'), 'Measure a text', { text: z.string() }, { length: z.int() }),
  tool(named('make_text'), 'Write a text of some length', { title: z.string(), length: z.int() }),
  tool(named('sort_events'), 'Sort events by time', { events }, { events }),
  tool(named('double_counts'), 'Double each count', { counts }, { counts }),
  ...Array.from({ length: quoteCount(toolCount) }, (_, shelf) =>
    tool(
      quote(shelf),
      `Quote a price for an item on shelf ${shelf}`,
      { sku: z.string().describe('The item'), quantity: z.int().min(1).max(1000), giftWrap: z.boolean().optional() },
      { sku: z.string(), totalCents: z.int() },
    ),
  ),
];

/** The schemas of the tool that asks a question, and of its answer. */
export const refundSchemas = {
  input: z.object({ orderId: z.string() }),
  output: z.object({ orderId: z.string(), refundedCents: z.int() }),
  answer: z.object({ approve: z.boolean() }),
};

/** The arguments of the prompt. */
export const promptInput = z.object({ orderId: z.string(), topic: z.string() });
