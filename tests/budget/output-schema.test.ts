import { budget } from '@plinth-mcp/budget';
import { jsonSchema } from '@plinth-mcp/registry';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { list } from './list.fixture.js';
import { giving, site } from './site.fixture.js';

const node = z.object({
  name: z.string(),
  get children() {
    return z.array(node);
  },
});
const tree = (children: object) => ({
  type: 'object',
  properties: { name: { type: 'string' }, children },
  required: ['name', 'children'],
  additionalProperties: false,
});
const branch = { name: 'root', children: Array(2000).fill({ name: 'leaf', children: [] }) };

test.each([
  ['recursive zod', node, branch],
  ['a reference to the root', jsonSchema(tree({ type: 'array', items: { $ref: '#' } })), branch],
  ['an $id', jsonSchema({ $id: 'urn:example:tree', ...tree({ type: 'array', items: { $ref: '#' } }) }), branch],
  ['an array', z.array(node), [branch]],
])('allows the result and its outline, and nothing else: %s', async (_, schema, whole) => {
  const { client } = await site([giving('get', whole, { output: schema })]);
  const listed = (await client.listTools()).find(({ name }) => name === 'get');
  const allows = new Ajv2020({ strict: false }).compile(listed?.outputSchema as object);
  const outline = await client.run('get');
  expect({
    whole: allows(whole),
    outline: allows(outline),
    wrong: allows({ name: 1, children: [] }),
    outlineAsChild: allows({ name: 'root', children: [outline] }),
  }).toEqual({ whole: true, outline: true, wrong: false, outlineAsChild: false });
});

test('is changed for the tools of loaders and request handlers, and not for an unlimited one', async () => {
  const outputSchema = { type: 'object', required: ['rows'] };
  const { client } = await site([{ ...list, name: 'unlimited', traits: [budget('unlimited')] }], undefined, {
    loaders: [{ name: 'late', load: () => [list] }],
    handlers: {
      'tools/list': async (_, next) => ({
        tools: [
          ...((await next()).tools as object[]),
          { name: 'handled', inputSchema: { type: 'object' }, outputSchema },
        ],
      }),
    },
  });
  const changed = (await client.listTools()).filter((tool) => tool.outputSchema?.anyOf);
  expect(changed.map(({ name }) => name)).toEqual(['handled', 'list']);
});
