import { definePrompt, defineResourceTemplate, provide, token } from '@plinth-mcp/registry';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { start } from '../app.fixture.js';

const Greeting = token<string>('greeting');
const any = z.string().optional();
const prompt = definePrompt({
  name: 'p',
  needs: { Greeting },
  input: z.object({
    fixed: any,
    tone: z.enum(['kind', 'blunt']).optional(),
    live: any,
    many: any,
    free: any,
    broken: any,
  }),
  complete: {
    fixed: ['Python', 'pytest', 'Ruby'],
    live: async (typed, { services }, filled) => [`${services.Greeting} ${typed} ${filled.fixed}`],
    many: () => Array.from({ length: 250 }, (_, index) => `${index}`),
    broken: () => [1, 2] as never,
  },
  get: () => '',
});
const page = defineResourceTemplate({
  name: 't',
  uriTemplate: 'x://{slug}',
  complete: { slug: ['home'] },
  read: () => '',
});

async function completing() {
  const { rpc } = await start({
    capabilities: [prompt, page],
    providers: [provide(Greeting, { lifetime: 'request', create: () => 'hi' })],
  });
  return async (name: string, value = '', more = {}) => {
    const { result, error } = await rpc('completion/complete', {
      ref: { type: 'ref/prompt', name: 'p' },
      argument: { name, value },
      ...more,
    });
    return result?.completion ?? error;
  };
}

test('values come from a list, an enum or a function, 100 at most', async () => {
  const complete = await completing();
  expect(await complete('fixed', 'pY')).toEqual({ values: ['Python', 'pytest'], total: 2, hasMore: false });
  expect((await complete('tone', 'b')).values).toEqual(['blunt']);
  expect((await complete('live', 'x', { context: { arguments: { fixed: 'Ruby' } } })).values).toEqual(['hi x Ruby']);
  expect((await complete('free')).values).toEqual([]);
  expect((await complete('slug', 'h', { ref: { type: 'ref/resource', uri: 'x://{slug}' } })).values).toEqual(['home']);
  expect(await complete('many')).toMatchObject({ values: { length: 100 }, total: 250, hasMore: true });
});

test('what cannot be completed is an error', async () => {
  const complete = await completing();
  expect(await complete('constructor')).toEqual({ code: -32602, message: '"p" has no argument "constructor"' });
  for (const ref of [
    { type: 'ref/prompt', name: 'nope' },
    { type: 'ref/resource', uri: 'y://{slug}' },
    { type: 'ref/tool' },
    null,
  ]) {
    expect((await complete('fixed', '', { ref })).code).toBe(-32602);
  }
  expect((await complete('broken')).code).toBe(-32603);
});
