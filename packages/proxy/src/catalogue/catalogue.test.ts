import {
  definePrompt,
  defineResource,
  defineResourceTemplate,
  defineTool,
  embed,
  image,
  reply,
} from '@plinth-mcp/registry';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { gateway, namesOf, proxied, scripted, tool } from '../gateway.fixture.js';
import { proxy } from '../index.js';

it("keeps a tool's listing and result, under the prefix", async () => {
  const add = defineTool({
    name: 'add',
    title: 'Add',
    input: z.object({ a: z.number().meta({ 'x-mcp-header': 'A' }).int(), b: z.number().default(2) }),
    output: z.object({ sum: z.number() }),
    annotations: { readOnlyHint: true },
    _meta: { 'com.example/cost': 1 },
    run: ({ a, b }) =>
      reply({ sum: a + b }, { text: 'Added', content: [image(new Uint8Array(3), 'image/png')], _meta: { n: 1 } }),
  });
  const { client, upstream } = await proxied([add]);
  const [direct] = await upstream.client.listTools();
  expect(await client.listTools()).toEqual([{ ...direct, name: 'up__add' }]);
  expect(await client.callTool('up__add', { a: 1 })).toEqual(await upstream.client.callTool('add', { a: 1 }));
  expect(await client.callTool('up__add', {})).toEqual(await upstream.client.callTool('add', {}));
});

it('serves prompts, resources, templates and completion, with URIs as they were sent', async () => {
  const { client, upstream } = await proxied([
    definePrompt({ name: 'tone', input: z.object({ tone: z.enum(['kind', 'curt']) }), get: ({ tone }) => tone }),
    defineResource({
      name: 'two',
      uri: 'x://two',
      read: () => [embed('x://a', 'A'), embed('x://b', new Uint8Array(2))],
    }),
    defineResourceTemplate({
      name: 'page',
      uriTemplate: 'x://pages/{slug}{?v}',
      complete: { slug: (typed, _, { v }) => [`${typed}-${v}`] },
      read: (variables, { uri }) => ({ variables, uri }),
    }),
  ]);
  expect(await client.getPrompt('up__tone', { tone: 'kind' })).toEqual(
    await upstream.client.getPrompt('tone', { tone: 'kind' }),
  );
  for (const uri of ['x://two', 'x://pages/a%2fb%2525?v=%41&other=1']) {
    expect(await client.readResource(uri)).toEqual(await upstream.client.readResource(uri));
  }
  const ofPrompt = await client.complete({
    ref: { type: 'ref/prompt', name: 'up__tone' },
    argument: { name: 'tone', value: 'k' },
  });
  const ofTemplate = await client.complete({
    ref: { type: 'ref/resource', uri: 'x://pages/{slug}{?v}' },
    argument: { name: 'slug', value: 'a' },
    context: { arguments: { v: '2' } },
  });
  expect({ ofPrompt, ofTemplate }).toMatchObject({ ofPrompt: { values: ['kind'] }, ofTemplate: { values: ['a-2'] } });
});

it('leaves out only what is bad, and warns of it once', async () => {
  const inputSchema = { type: 'object' };
  const broken = { type: 'object', properties: { a: { $ref: '#/$defs/gone' } } };
  const { url } = await scripted({
    'tools/list': {
      tools: [
        { name: 'good', inputSchema },
        { name: 'no_schema' },
        { name: 'bad_input', inputSchema: broken },
        { name: 'bad_output', inputSchema, outputSchema: broken },
        { name: 'taken', inputSchema },
      ],
    },
    'resources/list': { resources: ['x://a', 'x://b', 'no scheme'].map((uri) => ({ name: 'README', uri })) },
    'tools/call': { content: 'no list' },
  });
  const capabilities = [tool('up__taken')];
  const { client, logs, app } = await gateway(proxy({ name: 'up', url }), {}, { capabilities });
  await app.servers.default.reload();
  expect(await client.listTools()).toMatchObject([
    { name: 'up__bad_output' },
    { name: 'up__good' },
    { name: 'up__taken' },
  ]);
  expect(await client.listResources()).toMatchObject([{ uri: 'x://a' }, { uri: 'x://b', title: 'README' }]);
  expect(logs.filter((line) => line.includes('bad_input'))).toHaveLength(1);
  expect(await client.run('up__taken')).toBe('up__taken');
  await expect(client.run('up__good')).rejects.toThrow('gave an invalid reply');
});

it("tells listeners when the upstream's list changes", async () => {
  const names = ['first'];
  const loaders = [{ name: 'names', load: () => names.map((name) => tool(name)) }];
  const { client, upstream } = await proxied(
    [],
    {},
    { upstream: { loaders, subscriptions: true }, gateway: { subscriptions: true } },
  );
  using changes = await client.listen({ toolsListChanged: true });
  names.push('second');
  await upstream.app.servers.default.reload();
  await changes.next();
  expect(namesOf(await client.listTools())).toEqual(['up__first', 'up__second']);
});
