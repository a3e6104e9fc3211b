import { MetaKey } from '@plinth-mcp/envelope';
import { definePrompt, defineResource, image, jsonSchema, relayResult, reply, ToolError } from '@plinth-mcp/registry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { info, start, tool } from '../app.fixture.js';
import type { Middleware, Result } from '../index.js';

const said = (text: string) => ({ type: 'text' as const, text });
const _meta = { 'com.example/cursor': 7 };
const sentMeta = { ..._meta, [MetaKey.server]: info };
const person = { name: 'Ann', salary: 100 };

test("`reply` sends a `_meta`, and a text of the author's own beside a structured value", async () => {
  const { call, read, rpc } = await start({
    capabilities: [
      tool('t', { output: z.object({ name: z.string() }), run: () => reply(person, { text: 'Found her', _meta }) }),
      tool('text', { run: () => reply('Done', { _meta }) }),
      defineResource({ name: 'r', uri: 'x://r', read: () => reply('body', { _meta }) }),
      definePrompt({ name: 'p', get: () => reply('Hello', { _meta }) }),
    ],
  });
  const complete = { resultType: 'complete', _meta: sentMeta };
  expect((await call('t')).result).toEqual({
    ...complete,
    content: [said('Found her')],
    structuredContent: { name: 'Ann' },
  });
  expect((await call('text')).result).toEqual({ ...complete, content: [said('Done')] });
  expect((await read('x://r')).result).toMatchObject({ _meta, contents: [{ text: 'body' }] });
  expect((await rpc('prompts/get', { name: 'p' })).result).toMatchObject({
    _meta,
    messages: [{ content: said('Hello') }],
  });
});

test.each([
  ['its JSON', [said(JSON.stringify(person, null, 2))]],
  ['prose', [said('Ann earns 100')]],
  ['an embedded file', [{ type: 'resource' as const, resource: { uri: 'x://ann', text: 'salary,100' } }]],
])('a relayed result sends no undeclared field in %s, and keeps its `_meta` and pictures', async (_, texts) => {
  const picture = image(new Uint8Array(3), 'image/png').block;
  const run = () => relayResult({ content: [...texts, picture], structuredContent: person, _meta });
  const { call } = await start({
    capabilities: [tool('t', { output: z.object({ name: z.string() }), run }), tool('all', { run })],
  });
  expect((await call('t')).result).toMatchObject({ content: [said('{"name":"Ann"}'), picture], _meta: sentMeta });
  expect((await call('all')).result).toMatchObject({ content: [...texts, picture], structuredContent: person });
});

test('a field that a handler removes from a result before relaying it is gone from the text too', async () => {
  const run = () => relayResult({ content: [said(JSON.stringify(person))], structuredContent: { name: 'Ann' } });
  expect((await (await start({ capabilities: [tool('t', { run })] })).call('t')).body).not.toContain('salary');
});

const stamp: Middleware = async (_, next) => {
  const result = await next();
  return { ...result, structuredContent: { ...(result.structuredContent as object), seen: true } };
};
const fromCache: Middleware = () => ({ content: [said(JSON.stringify(person))], structuredContent: person });

test.each<[string, (result: Result) => Result]>([
  [
    'in place',
    (result) => Object.assign(result, { deleted: delete (result.structuredContent as Partial<typeof person>).salary }),
  ],
  ['from a copy', (result) => ({ ...result, structuredContent: { name: 'Ann' } })],
  [
    'from a clone',
    (result) => {
      const clone = structuredClone(result);
      delete (clone.structuredContent as Partial<typeof person>).salary;
      return clone;
    },
  ],
])('a member that middleware removes %s is never sent', async (how, redact) => {
  const long = { ...person, notes: 'x'.repeat(10_000) };
  const capabilities = [tool('short', { run: () => person }), tool('long', { run: () => long })];
  for (const inner of [[], [stamp], [fromCache], [stamp, fromCache]]) {
    const use: Middleware[] = [stamp, (_, next) => next().then(redact), ...inner];
    const { call } = await start({ capabilities, server: { use } });
    for (const name of ['short', 'long']) {
      const { body, error, result } = await call(name);
      expect(body).not.toContain('salary');
      if (how === 'in place') expect(error.code).toBe(-32603);
      else expect(result.content).toEqual([said(JSON.stringify(result.structuredContent))]);
    }
  }
  expect({ person, long }).toMatchObject({ person: { name: 'Ann', salary: 100 }, long: { salary: 100 } });
});

test('nor is it sent in the text of a relayed result that has laid its JSON out differently', async () => {
  const run = () => relayResult({ content: [said(JSON.stringify(person, null, 2))], structuredContent: person });
  const use: Middleware[] = [async (_, next) => ({ ...(await next()), structuredContent: { name: 'Ann' } })];
  const { call } = await start({ capabilities: [tool('t', { run })], server: { use } });
  expect((await call('t')).result.content).toEqual([said('{"name":"Ann"}')]);
});

test.each([
  [{ stats: { mean: Number.NaN } }, 'NaN in "stats.mean"'],
  [{ rows: [null, 1 / 0] }, 'Infinity in "rows.1"'],
  [{ at: new Date('never') }, 'an invalid Date in "at"'],
  [{ isError: true, content: [said('No')] }, 'throw a ToolError'],
  [{ content: [said('3')], structuredContent: { sum: 3 } }, 'relayResult()'],
])('a value that would be sent as something else fails, and the log says why (%#)', async (value, why) => {
  const { call, logs } = await start({ capabilities: [tool('t', { run: () => value })] });
  expect((await call('t')).error.code).toBe(-32603);
  expect(logs[0]?.err?.message).toContain(why);
});

test.each([
  { content: [said('3')] },
  { content: [said('No')], isError: true },
  { content: [said('3')], structuredContent: { sum: 3 } },
])("the protocol's own shape fails under an output that would reduce it to {} (%#)", async (value) => {
  const { call, logs } = await start({
    capabilities: [
      tool('ported', { output: z.object({ sum: z.number().optional() }), run: () => value }),
      tool('declared', { output: z.object({ content: z.array(z.object({ text: z.string() })) }), run: () => value }),
    ],
  });
  expect((await call('ported')).error.code).toBe(-32603);
  expect(logs[0]?.err?.message).toContain('relayResult()');
  expect((await call('declared')).result.structuredContent).toEqual({ content: [{ text: value.content[0]?.text }] });
});

test.each([
  [Number.NaN, 'NaN in "v"'],
  [[{ at: new Date('never') }], 'an invalid Date in "v.0.at"'],
  [new Map([['a', 1]]), 'a Map in "v"'],
])('what JSON cannot hold fails under plain JSON Schema too, unless its field is not declared (%#)', async (v, why) => {
  const output = jsonSchema({ type: 'object', properties: { v: {} } });
  const { call, logs } = await start({
    capabilities: [tool('t', { output, run: () => ({ v }) }), tool('u', { output, run: () => ({ v: null, w: v }) })],
  });
  expect((await call('t')).error.code).toBe(-32603);
  expect(logs[0]?.err?.message).toContain(why);
  expect((await call('u')).result.structuredContent).toEqual({ v: null });
});

test('a schema or a toJSON may turn NaN into null on purpose', async () => {
  const caught = z.object({ mean: z.number().nullable().catch(null) });
  const plain = jsonSchema({ type: 'object', properties: { mean: {} } });
  const { call } = await start({
    capabilities: [
      tool('caught', { output: caught, run: () => ({ mean: Number.NaN }) }),
      tool('own', { output: plain, run: () => ({ mean: Number.NaN, toJSON: () => ({ mean: null }) }) }),
    ],
  });
  for (const name of ['caught', 'own']) expect((await call(name)).result.structuredContent).toEqual({ mean: null });
});

test("a resource or a prompt that returns the protocol's own shape fails, and the log names the fix", async () => {
  const { read, rpc, logs } = await start({
    capabilities: [
      defineResource({ name: 'r', uri: 'x://r', read: () => ({ contents: [{ uri: 'x://r', text: '' }] }) as object }),
      definePrompt({ name: 'p', get: () => ({ messages: [] }) as never }),
    ],
  });
  await read('x://r');
  await rpc('prompts/get', { name: 'p' });
  expect(logs.map(({ err }) => err?.message)).toEqual([
    expect.stringContaining('embed()'),
    expect.stringContaining('messages themselves'),
  ]);
});

test('all text that goes out is well formed, and otherwise unchanged', async () => {
  let text = '';
  const half = 'Done 🎉'.slice(0, 6);
  const { call, rpc } = await start({
    capabilities: [
      tool('data', { description: half, run: () => ({ [text]: text }) }),
      tool('text', {
        run(_, { progress }) {
          progress({ progress: 1, message: text });
          return text;
        },
      }),
      tool('error', { run: () => Promise.reject(new ToolError(text)) }),
    ],
  });
  expect((await rpc('tools/list')).result.tools[0].description).toBe('Done \ufffd');
  const pieces = fc.array(fc.constantFrom('\\', '\\ud83c', 'ud83c', '\ud83c', '\udf89', '"', 'a'), { maxLength: 6 });
  const property = fc.asyncProperty(pieces, async (parts) => {
    text = parts.join('');
    const whole = Buffer.from(text).toString();
    expect(JSON.parse((await call('data')).text)).toEqual({ [whole]: whole });
    expect(await call('text', {}, { meta: { progressToken: 1 } })).toMatchObject({
      text: whole,
      notifications: [{ params: { message: whole } }],
    });
    expect((await call('error')).text).toBe(whole);
  });
  await fc.assert(property, { seed: 20260728, numRuns: 40 });
});
