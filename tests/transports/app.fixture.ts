import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError } from '@plinth-mcp/envelope';
import {
  definePrompt,
  defineResource,
  defineResourceTemplate,
  defineTool,
  provide,
  ToolError,
  token,
} from '@plinth-mcp/registry';
import { type AppOptions, createApp } from '@plinth-mcp/server';
import { z } from 'zod';

type Note = (event: string) => void;

const Database = token<object>('database');
const Transaction = token<object>('transaction');

const point = z.object({ x: z.number() });
const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree).optional();
  },
});

/** The tools for the rows on schemas, arguments and results. */
const shaped = [
  defineTool({
    name: 'add',
    input: z.object({ a: z.number(), b: z.number().optional() }),
    output: z.object({ sum: z.number() }),
    run: ({ a, b = 0 }) => ({ sum: a + b, secret: 'hidden' }),
  }),
  defineTool({ name: 'ping', run: () => 'pong' }),
  defineTool({ name: 'echo', input: z.object({ text: z.string() }), run: ({ text }) => text }),
  defineTool({
    name: 'total',
    input: z.object({ numbers: z.array(z.number()) }),
    run: ({ numbers }) => numbers.length,
  }),
  defineTool({
    name: 'shout',
    input: z.object({
      word: z
        .string()
        .refine((word) => word !== 'rude', 'must be polite')
        .transform((word) => word.toUpperCase()),
      marks: z.int().default(1),
    }),
    run: ({ word, marks }) => word + '!'.repeat(marks),
  }),
  defineTool({ name: 'draw', input: z.object({ from: point, to: point, tree }), run: () => 'drawn' }),
  defineTool({
    name: 'find',
    input: z.union([z.object({ id: z.int() }), z.object({ email: z.string() })]),
    run: () => 'found',
  }),
  defineTool({
    name: 'route',
    input: z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) }),
    run: ({ region }) => region,
  }),
  defineTool({ name: 'lie', output: z.object({ count: z.int() }), run: () => ({ count: 0.5 }) }),
  defineTool({ name: 'crash', run: () => Promise.reject(new Error('password is hunter2')) }),
  defineTool({ name: 'refuse', output: point, run: () => Promise.reject(new ToolError('Out of stock')) }),
  defineTool({ name: 'garble', run: () => Promise.reject(new ProtocolError(1, 'Odd', { data: 1n })) }),
  definePrompt({ name: 'greet', input: z.object({ tone: z.enum(['warm', 'dry']) }), get: ({ tone }) => `Be ${tone}` }),
  defineResource({ name: 'home', uri: 'docs://pages/home', read: () => 'fixed' }),
  defineResourceTemplate({
    name: 'page',
    uriTemplate: 'docs://pages/{slug}{?a,b}',
    read: (variables) => (variables.slug === 'missing' ? undefined : variables),
  }),
];

/** The tools that take time or room, and tell `note` what happens to them. */
const timed = (note: Note) => [
  defineTool({
    name: 'wait',
    input: z.looseObject({ ms: z.int(), stubborn: z.boolean().optional() }),
    needs: { transaction: Transaction },
    async run(args, { signal, progress }) {
      note('started');
      signal.addEventListener('abort', () => note('aborted'));
      progress({ progress: 0 });
      await sleep(args.ms, undefined, args.stubborn ? {} : { signal }).finally(() => note('settled'));
      return `waited ${args.ms}`;
    },
  }),
  defineTool({ name: 'hasty', timeoutMs: 20, run: (_, { signal }) => sleep(60_000, 'late', { signal }) }),
  defineTool({ name: 'fill', input: z.object({ bytes: z.int() }), run: ({ bytes }) => 'x'.repeat(bytes) }),
  defineTool({
    name: 'report',
    input: z.object({ steps: z.int(), bytes: z.int().default(0) }),
    async run({ steps, bytes }, call) {
      for (let progress = 1; progress <= steps; progress++) {
        call.progress({ progress, total: steps, message: 'x'.repeat(bytes) });
        await new Promise(setImmediate);
      }
      note('reported');
      return 'done';
    },
  }),
  defineTool({
    name: 'confirm',
    input: z.looseObject({}),
    run: async (_, call) =>
      (await call.ask('sure', { message: 'Sure?', schema: z.object({ yes: z.boolean() }) })).action,
  }),
  defineTool({
    name: 'chatter',
    run() {
      console.log('from console.log');
      process.stdout.write('from stdout.write\n');
      return 'said';
    },
  }),
];

/** The app that every transport is tested with. `events` lists what its handlers, providers and logger saw. */
export async function createTestApp(options: Partial<AppOptions> = {}, listen?: Note) {
  const events: string[] = [];
  const note = listen ?? ((event: string) => void events.push(event));
  const log = (fields: object | string, message?: string) => note(`log: ${(fields as { err?: Error }).err ?? message}`);
  const database = { isUp: true };
  const app = await createApp({
    info: { name: 'contract', version: '1.0.0' },
    capabilities: [...shaped, ...timed(note)],
    providers: [
      provide(Database, { create: () => ({}), ready: () => database.isUp, dispose: () => note('database closed') }),
      provide(Transaction, { lifetime: 'request', create: () => ({}), dispose: (_, how) => note(`disposed ${how}`) }),
    ],
    logger: { debug() {}, info() {}, warn: log, error: log },
    ...options,
    server: { subscriptions: true, ...options.server },
  });
  return { app, events, database };
}
