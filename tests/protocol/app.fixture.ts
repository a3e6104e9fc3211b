import {
  audio,
  definePrompt,
  defineResource,
  defineResourceTemplate,
  defineTool,
  embed,
  image,
  link,
  ToolError,
  text,
  withContent,
} from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { z } from 'zod';

const bytes = Uint8Array.of(1, 2, 3);
const described = {
  title: 'Title',
  description: 'About',
  icons: [{ src: 'https://example.test/i.png' }],
  _meta: { a: 1 },
};
const form = z.object({
  name: z.string().min(1),
  email: z.email().optional(),
  age: z.int().max(150),
  agree: z.boolean().default(false),
  size: z.enum(['s', 'm']),
  extras: z.array(z.enum(['bag', 'box'])),
});
const prompt = { messages: [{ role: 'user', content: { type: 'text', text: 'Hi' } }], maxTokens: 10 } as const;

const capabilities = [
  defineTool({
    ...described,
    name: 'structured',
    annotations: { readOnlyHint: true },
    input: z.object({ count: z.int().default(1) }),
    output: z.object({ count: z.int() }),
    run: (args) => withContent(args, text('One')),
  }),
  defineTool({ name: 'array', output: z.array(z.int()), run: () => [1] }),
  defineTool({ name: 'nothing', run() {} }),
  defineTool({
    name: 'content',
    run: () => [
      text('Words'),
      image(bytes, 'image/png'),
      audio(bytes, 'audio/wav'),
      link({ uri: 'docs://text', name: 'text' }),
      embed('docs://text', 'Words'),
      embed('docs://bytes', bytes),
    ],
  }),
  defineTool({ name: 'refuse', run: () => Promise.reject(new ToolError('No')) }),
  defineTool({ name: 'crash', run: () => Promise.reject(new Error('Broken')) }),
  defineTool({
    name: 'notify',
    run(_, call) {
      call.progress({ progress: 1, total: 2, message: 'Half' });
      call.log('error', { disk: 'full' }, 'storage');
    },
  }),
  defineTool({
    name: 'ask',
    run: (_, { ask }) =>
      Promise.all([
        ask('form', { message: 'Who?', schema: form }),
        ask('url', { message: 'Pay', url: 'https://example.test/pay' }),
        ask('sample', { sample: prompt }),
        ask('roots', { roots: true }),
      ]),
  }),
  definePrompt({
    ...described,
    name: 'greet',
    input: z.object({ tone: z.enum(['warm', 'dry']).describe('How') }),
    get: ({ tone }) => [tone, { role: 'assistant', content: image(bytes, 'image/png') }],
  }),
  defineResource({ ...described, name: 'text', uri: 'docs://text', size: 5, read: () => 'Words' }),
  defineResource({ name: 'bytes', uri: 'docs://bytes', cache: { ttlMs: 1000, scope: 'public' }, read: () => bytes }),
  defineResourceTemplate({
    ...described,
    name: 'page',
    uriTemplate: 'docs://pages/{slug}',
    annotations: { audience: ['user'], priority: 1 },
    list: () => [{ uri: 'docs://pages/a', name: 'a' }],
    read: (variables) => variables,
  }),
];

/** An app that can send every kind of message. */
export const createTalkativeApp = () =>
  createApp({
    info: { name: 'protocol', version: '1.0.0' },
    capabilities,
    pageSize: 5,
    server: { instructions: 'Use it', subscriptions: true, clientLogging: true },
    logger: { debug() {}, info() {}, warn() {}, error() {} },
  });
