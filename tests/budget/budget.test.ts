import { budget, resultBudget, wholeResults } from '@plinth-mcp/budget';
import { connectInProcess } from '@plinth-mcp/client';
import { defineTool, embed, image, reply, ToolError, withContent } from '@plinth-mcp/registry';
import { createApp, type Middleware } from '@plinth-mcp/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { list, output, value } from './list.fixture.js';
import { giving, outlineIn, readAll, site } from './site.fixture.js';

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

test('a wrong setting is refused by name', () => {
  expect(() => resultBudget({ tokens: Number.NaN })).toThrow('tokens must be a whole number from 2000');
  expect(() => resultBudget({ store: {} as never })).toThrow('store must have');
  expect(() => budget(10)).toThrow('A budget must be');
});
