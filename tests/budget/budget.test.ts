import { allowlist } from '@plinth-mcp/access';
import { budget, resultBudget, wholeResults } from '@plinth-mcp/budget';
import { connectInProcess } from '@plinth-mcp/client';
import { defineTool, embed, image, jsonSchema, reply, ToolError, withContent } from '@plinth-mcp/registry';
import { createApp, type Middleware } from '@plinth-mcp/server';
import { background, tasks } from '@plinth-mcp/tasks';
import { toolsets } from '@plinth-mcp/toolsets';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { Keyv } from 'keyv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { countingStore, giving, outlineIn, readAll, rows, site } from './site.fixture.js';

const output = z.object({ rows: z.array(z.object({ id: z.int(), name: z.string(), tags: z.array(z.string()) })) });
const value = { rows: rows(2000) };
const list = defineTool({ name: 'list', output, annotations: { readOnlyHint: true }, run: () => value });
const NOT_KEPT = /No result is kept/;
const auth = () => undefined;

describe('what a model is sent', () => {
  test('a small result is unchanged', async () => {
    const { client } = await site([giving('get', { sum: 3 })]);
    expect(await client.callTool('get')).toMatchObject({
      content: [{ text: '{"sum":3}' }],
      structuredContent: { sum: 3 },
    });
  });

  test('an outline says that the call succeeded and what is where, in both copies', async () => {
    const { client, logs } = await site([list]);
    const result = await client.callTool('list');
    expect(result.structuredContent).toEqual({ largeResult: outlineIn(result) });
    expect(outlineIn(result)).toMatchObject({
      message: expect.stringMatching(/^The call succeeded.*read_result/),
      characters: JSON.stringify(value).length,
      shape: { '/rows': 'array of 2000 items', '/rows/0/name': '"Item 0"' },
    });
    expect(logs).toEqual([]);
  });

  test('the text and the structured copy are counted together', async () => {
    const text = 'x'.repeat(15_000);
    const { client } = await site([giving('text', text), giving('both', { text })]);
    expect(await client.run('text')).toBe(text);
    expect(await client.run('both')).toHaveProperty('largeResult');
  });

  test('a large error stays an error', async () => {
    const run = () => Promise.reject(new ToolError('bad '.repeat(9000)));
    const { client } = await site([defineTool({ name: 'fail', output, run })]);
    const result = await client.callTool('fail');
    expect(result).toMatchObject({ isError: true });
    expect(outlineIn(result).message).toMatch(/^The call failed/);
    expect(await readAll(client, { id: outlineIn(result).id })).toBe('bad '.repeat(9000));
  });

  test('an image is not counted as text, and is read back as an image', async () => {
    const picture = image(new Uint8Array(200_000), 'image/png');
    const file = embed('file:///a.txt', 'a\n'.repeat(20_000));
    const { client } = await site([giving('alone', picture), giving('mixed', withContent(value, picture, file))]);
    const { content } = await client.callTool('alone');
    expect(content).toMatchObject([{ type: 'image' }]);
    const { id } = outlineIn(await client.callTool('mixed'));
    expect((await client.callTool('read_result', { id, pointer: '/content/0' })).content).toEqual(content);
    expect(await readAll(client, { id, pointer: '/content/1/resource/text', lines: 2 })).toBe('a\na\n');
    expect(await readAll(client, { id, pointer: '/structuredContent/rows/7/name' })).toBe('Item 7');
  });

  test('`_meta` is for the client, and stays whole', async () => {
    const _meta = { 'com.example/data': 'x'.repeat(50_000) };
    const { client } = await site([giving('get', reply(value, { _meta }))]);
    expect(await client.callTool('get')).toMatchObject({ _meta, structuredContent: { largeResult: {} } });
  });

  test('a long number keeps its digits', async () => {
    const { client } = await site([giving('get', `{"id":12345678901234567891,"pad":"${'x'.repeat(30_000)}"}`)]);
    const { id, shape } = outlineIn(await client.callTool('get'));
    expect(shape['/id']).toBe('number');
    expect(await readAll(client, { id, pointer: '/id' })).toBe('12345678901234567891');
  });

  test.each([
    [{ pointer: '/rows/2000' }, 'The value at "/rows" has no member "2000"'],
    [{ pointer: '/rows/01' }, 'has no member "01"'],
    [{ pointer: '/rows/0/constructor' }, 'has no member "constructor"'],
    [{ pointer: 'rows' }, 'begins with a slash'],
    [{ pointer: '/rows', line: 1 }, 'Only a string or the whole result'],
    [{ line: 2 }, 'the last line is 1'],
    [{ offset: 1e9 }, 'past the end'],
  ])('a read of %j says what is wrong', async (args, message) => {
    const { client } = await site([list]);
    const { id } = outlineIn(await client.callTool('list'));
    await expect(readAll(client, { id, ...args })).rejects.toThrow(message);
  });

  test('what other middleware removes is not kept', async () => {
    const redact: Middleware = async (request, next) => {
      const result = await next();
      return request.params.name === 'get' ? { ...result, structuredContent: value } : result;
    };
    const app = await createApp({
      info: { name: 'site', version: '1.0.0' },
      capabilities: [giving('get', { ...value, secret: 'hidden' })],
      server: { use: [redact, resultBudget()] },
    });
    onTestFinished(() => app.close());
    const client = connectInProcess(app);
    expect(await readAll(client, { id: outlineIn(await client.callTool('get')).id })).toBe(JSON.stringify(value));
  });
});

describe('the listed outputSchema', () => {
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
});

describe('who gets a whole result', () => {
  test('a tool with a budget of its own', async () => {
    const tools = [1_000_000, 'unlimited' as const].map((own) =>
      giving(`own_${own}`, value, { traits: [budget(own)] }),
    );
    const { client } = await site(tools);
    for (const tool of tools) expect(await client.run(tool)).toEqual(value);
  });

  test('a calling handler', async () => {
    const count = defineTool({
      name: 'count',
      run: async (_, call) => String(output.parse((await call.callTool('list', 'list')).structuredContent).rows.length),
    });
    expect(await (await site([list, count])).client.run(count)).toBe('2000');
  });

  test('a program that asks for it', async () => {
    expect(await (await site([list])).client.run('list', {}, { meta: wholeResults })).toEqual(value);
  });

  test('a program that calls by a definition with an output, even one that an outline would pass', async () => {
    const optional = defineTool({ name: 'optional', output: output.partial(), run: () => value });
    const { client } = await site([list, optional]);
    expect(await client.run(list)).toEqual(value);
    expect(await client.run(optional)).toEqual(value);
  });
});

describe('a kept result', () => {
  test('exists for no other user, tenant, server or anonymous caller', async () => {
    const store = new Keyv();
    const [one, twin, other] = await Promise.all(['a', 'a', 'b'].map((name) => site([list], { store }, {}, name)));
    const { id } = outlineIn(await one.as('ann', { tenant: 'acme' }).callTool('list'));
    expect(await readAll(twin.as('ann', { tenant: 'acme' }), { id })).toBe(JSON.stringify(value));
    const strangers = [
      one.as('bob', { tenant: 'acme' }),
      one.as('ann', { tenant: 'globex' }),
      one.as('ann'),
      other.as('ann', { tenant: 'acme' }),
      connectInProcess(one.app),
    ];
    for (const stranger of strangers) await expect(readAll(stranger, { id })).rejects.toThrow(NOT_KEPT);
  });

  test.each([
    ['directly', 'list', {}],
    ['through a gateway', 'call_read_only_tool', { name: 'list' }],
  ])("passes the tool's guard and scopes again when it was called %s", async (_, name, args) => {
    let isAllowed = true;
    const guarded = { ...list, scopes: ['read'], guard: () => isAllowed };
    const { as } = await site([guarded], {}, { auth, use: [toolsets()] });
    const client = as('ann', { scopes: ['read'] });
    const { id } = outlineIn(await client.callTool(name, args));
    expect(await readAll(client, { id, pointer: '/rows/1/id' })).toBe('1');
    await expect(readAll(as('ann'), { id })).rejects.toMatchObject({ status: 403 });
    isAllowed = false;
    await expect(readAll(client, { id })).rejects.toThrow(NOT_KEPT);
  });

  test('can be read with an allowlist that does not name the reading tool', async () => {
    const { client } = await site([list], {}, { auth, guards: [allowlist(() => ({ tools: ['list'] }))] });
    expect(await readAll(client, { id: outlineIn(await client.callTool('list')).id })).toBe(JSON.stringify(value));
  });

  test("a gateway has its tool's budget", async () => {
    const { client } = await site([{ ...list, traits: [budget('unlimited')] }], {}, { use: [toolsets()] });
    expect(await client.run('call_read_only_tool', { name: 'list' })).toEqual(value);
  });

  test("is made of a task's result too", async () => {
    const job = { ...list, traits: [background({ required: true })] };
    const { client } = await site([job], {}, { use: [tasks({ pollIntervalMs: 5 })] });
    expect(await readAll(client, { id: outlineIn(await client.callTool('list')).id })).toBe(JSON.stringify(value));
  });

  test('expires, even in a store that forgets nothing', async () => {
    const { client } = await site([list], { store: countingStore() });
    const { id, keptUntil } = outlineIn(await client.callTool('list'));
    vi.setSystemTime(new Date(keptUntil));
    onTestFinished(() => void vi.useRealTimers());
    await expect(readAll(client, { id })).rejects.toThrow(NOT_KEPT);
  });
});

test('a wrong setting is refused by name', () => {
  expect(() => resultBudget({ tokens: Number.NaN })).toThrow('tokens must be a whole number from 2000');
  expect(() => resultBudget({ store: {} as never })).toThrow('store must have');
  expect(() => budget(10)).toThrow('A budget must be');
});
