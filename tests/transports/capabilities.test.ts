import { defineTool } from '@plinth-mcp/registry';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { createTestApp } from './app.fixture.js';
import { call, type Loose, read, request } from './messages.fixture.js';
import { connected, expectError, transports } from './serve.fixture.js';

describe.each(transports)('capabilities on $name', (transport) => {
  const { send, events } = connected(transport);
  const schemaOf = async (name: string) =>
    (await send(request('tools/list'))).result.tools.find((tool: Loose) => tool.name === name).inputSchema;
  const variablesOf = async (uri: string) => JSON.parse((await send(read(uri))).result.contents[0].text);

  async function expectProblem(message: Loose, mention: RegExp) {
    const { result, text } = await send(message);
    expect(result.isError).toBe(true);
    expect(text).toMatch(mention);
  }

  test('arguments that are omitted or null are empty, as the schema of a tool without any says', async () => {
    for (const args of [undefined, null]) expect((await send(call('ping', args))).text).toBe('pong');
    expect(await schemaOf('ping')).toMatchObject({ type: 'object', properties: {} });
  });

  test('a wrong, null, stringified or undeclared argument is named', async () => {
    await expectProblem(call('add', { a: '1' }), /\ba\b.*number/);
    await expectProblem(call('add', { a: 1, b: null }), /\bb\b.*number/);
    await expectProblem(call('draw', { from: '{"x":1}', to: { x: 1 }, tree: { name: '' } }), /from.*object/);
    await expectProblem(call('add', { a: 1, dry_run: true }), /dry_run/);
    expectError(await send(request('prompts/get', { name: 'greet', arguments: { tone: 'x' } })), 200, -32602, 'tone');
  });

  test('an unknown tool, prompt, resource or cursor is -32602', async () => {
    expectError(await send(call('constructor')), 200, -32602, 'constructor');
    expectError(await send(request('prompts/get', { name: '__proto__' })), 200, -32602, '__proto__');
    expectError(await send(request('tools/list', { cursor: 'constructor' })), 200, -32602, /cursor/i);
    for (const uri of ['other://thing', 'docs://pages/missing']) {
      expect((await send(read(uri))).error).toMatchObject({ code: -32602, data: { uri } });
    }
  });

  test('defaults, transforms and refinements are published as input, and enforced', async () => {
    expect(await schemaOf('shout')).toMatchObject({ required: ['word'], properties: { word: { type: 'string' } } });
    expect((await send(call('shout', { word: 'hi' }))).text).toBe('HI!');
    await expectProblem(call('shout', { word: 'rude' }), /polite/);
  });

  test('a repeated subschema is inlined, and a recursive one kept in $defs', async () => {
    const { properties, $defs } = await schemaOf('draw');
    expect(properties).toMatchObject({ from: { type: 'object' }, to: { type: 'object' } });
    expect(Object.values($defs)).toMatchObject([{ properties: { children: {} } }]);
  });

  test('a union at the root is published flat and enforced as a union', async () => {
    expect(await schemaOf('find')).toMatchObject({ type: 'object', properties: { id: {}, email: {} } });
    expect((await send(call('find', { id: 1 }))).text).toBe('found');
    await expectProblem(call('find', {}), /id|email/);
  });

  test('only the declared fields of a result are sent', async () => {
    const { result, text } = await send(call('add', { a: 1, b: 2 }));
    expect({ structured: result.structuredContent, text }).toEqual({ structured: { sum: 3 }, text: '{"sum":3}' });
  });

  test('a broken result and an exception give a reference, and their details go to the log', async () => {
    expectError(await send(call('lie')), 200, -32603, 'reference');
    const answer = await send(call('crash'));
    expectError(answer, 200, -32603, 'reference');
    expect(JSON.stringify(answer)).not.toContain('hunter2');
    expect(events.join()).toContain('hunter2');
  });

  test('a ToolError is a result without structured content', async () => {
    const { result, text } = await send(call('refuse'));
    expect({ isError: result.isError, text, structured: result.structuredContent }).toEqual({
      isError: true,
      text: 'Out of stock',
      structured: undefined,
    });
  });

  test('a fixed resource comes before a template', async () => {
    expect((await send(read('docs://pages/home'))).result.contents[0].text).toBe('fixed');
  });

  test('variables are decoded once, and a broken escape, .. or NUL is -32602', async () => {
    expect(await variablesOf('docs://pages/a%2520b')).toEqual({ slug: 'a%20b' });
    expect(await variablesOf('docs://pages/世界')).toEqual({ slug: '世界' });
    for (const slug of ['%E4%', '%2E%2E%2Fkeys', 'a%00'])
      expectError(await send(read(`docs://pages/${slug}`)), 200, -32602);
  });

  test('query variables may be missing or reordered', async () => {
    expect(await variablesOf('docs://pages/p?b=2&a=1')).toEqual({ slug: 'p', a: '1', b: '2' });
    expect(await variablesOf('docs://pages/p?b=2')).toEqual({ slug: 'p', b: '2' });
  });
});

describe('before any transport', () => {
  test('a type with no JSON form fails the boot', async () => {
    const tool = defineTool({ name: 'book', input: z.object({ when: z.date() }), run: () => '' });
    await expect(createTestApp({ capabilities: [tool] })).rejects.toThrow(/book.*when.*z\.iso/s);
  });

  test('a name that some clients refuse is warned about', async () => {
    const { app } = await createTestApp({ capabilities: [defineTool({ name: 'a.b', run: () => '' })] });
    expect(JSON.stringify(app.describe().warnings)).toContain('a.b');
  });
});
