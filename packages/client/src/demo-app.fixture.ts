import { once } from 'node:events';
import { definePrompt, defineResource, defineResourceTemplate, defineTool, ToolError } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { z } from 'zod';

export const add = defineTool({
  name: 'add',
  input: z.object({ a: z.number(), b: z.number().default(0) }),
  output: z.object({ sum: z.number() }),
  run: ({ a, b }) => ({ sum: a + b }),
});

export const greet = definePrompt({
  name: 'greet',
  input: z.object({ tone: z.enum(['warm', 'dry']) }),
  get: ({ tone }) => `Say hello in a ${tone} tone`,
});

export const book = defineTool({
  name: 'book',
  output: z.object({ city: z.string(), nights: z.int() }),
  async run(_, call) {
    const where = await call.ask('where', { message: 'Where?', schema: z.object({ city: z.string() }) });
    if (where.action !== 'accept') throw new ToolError('No city');
    const stay = await call.ask('stay', { message: 'How long?', schema: z.object({ nights: z.int() }) });
    if (stay.action !== 'accept') throw new ToolError('No length');
    return { ...where.value, ...stay.value };
  },
});

export const secret = defineResource({
  name: 'secret',
  uri: 'demo://secret',
  read: async (call) => (await call.ask('login', { message: 'Log in', url: 'https://example.com/login' })).action,
});

export function createDemoApp(options = {}) {
  let cancellations = 0;
  const capabilities = [
    add,
    greet,
    book,
    secret,
    defineResourceTemplate({ name: 'page', uriTemplate: 'demo://pages/{slug}', read: ({ slug }) => `# ${slug}` }),
    defineTool({
      name: 'route',
      input: z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) }),
      run: ({ region }) => region,
    }),
    defineTool({
      name: 'count',
      async run(_, call) {
        for (const progress of [1, 2, 3]) call.progress({ progress, total: 3, message: `é${progress}` });
        return 'counted';
      },
    }),
    defineTool({
      name: 'hang',
      async run(_, call) {
        call.progress({ progress: 0 });
        await once(call.signal, 'abort');
        cancellations++;
      },
    }),
    defineTool({ name: 'cancellations', output: z.object({ n: z.int() }), run: () => ({ n: cancellations }) }),
    defineTool({ name: 'large', run: () => 'x'.repeat(200_000) }),
    defineTool({ name: 'touch', run: () => app.servers.default.publish({ uri: 'demo://pages/a' }) ?? 'touched' }),
  ];
  let app: Awaited<ReturnType<typeof createApp<'default'>>>;
  const info = { name: 'demo', version: '1.0.0' };
  return createApp({ info, capabilities, pageSize: 3, server: { subscriptions: true }, ...options }).then((made) => {
    app = made;
    return made;
  });
}
