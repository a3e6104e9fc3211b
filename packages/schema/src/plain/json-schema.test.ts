import { expect, test } from 'vitest';
import { z } from 'zod';
import { compileInput, compileOutput, customSchema, jsonSchema, plainSchema } from '../index.js';
import { problemsOf, refusalOf } from '../schema.fixture.js';

const withField = (v: unknown) => ({ type: 'object', properties: { v } });
const order = Object.freeze({
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  $defs: {
    line: {
      $anchor: 'line',
      properties: { quantity: { type: 'integer' }, size: { enum: ['s', 'l'] } },
      required: ['quantity'],
      additionalProperties: false,
    },
  },
  properties: { lines: { type: 'array', items: { $ref: '#/$defs/line' } }, gift: { $ref: '#line' } },
});

test('is published as written, and checked synchronously once the validator has loaded', async () => {
  const compiled = compileInput(jsonSchema(order));
  expect(compiled.json).toBe(order);
  expect(await compiled.check({ lines: [] })).toEqual({ value: { lines: [] } });
  expect(compiled.check({})).toEqual({ value: {} });
});

test('names each field and what it takes', async () => {
  expect(
    await problemsOf(compileInput(jsonSchema(order)), { lines: [{ quantity: '1', size: 'm' }, { Quantity: 1 }] }),
  ).toEqual([
    'lines[1].Quantity: unknown field, did you mean "quantity"?',
    'lines[0].quantity: expected integer, received string',
    'lines[0].size: expected one of "s", "l"',
    'lines[1].quantity: required, expected integer',
  ]);
});

test('stops listing the problems of a large value', async () => {
  const manyKeys = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`k${index}`, 1]));
  for (const lines of [Array(200_000).fill({}), [{ quantity: 1, ...manyKeys }]]) {
    expect(await problemsOf(compileInput(jsonSchema(order)), { lines })).toHaveLength(1001);
  }
});

test('checks uniqueItems without comparing every pair', async () => {
  const unique = compileInput(jsonSchema(withField({ uniqueItems: true })));
  expect(await problemsOf(unique, { v: Array.from({ length: 50_000 }, (_, id) => ({ id })) })).toEqual([]);
  expect(await problemsOf(unique, { v: [1, '1', [1], { 0: 1 }, [[1], 2], [[1, 2]]] })).toEqual([]);
  expect(await problemsOf(unique, { v: [{ a: 1, b: 2 }, 0, { b: 2, a: 1 }] })).toEqual([
    'v: expected no duplicate items',
  ]);
});

test('follows the dialect that it names', async () => {
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', ...withField({ items: [{ type: 'string' }] }) };
  expect(await problemsOf(compileInput(jsonSchema(schema)), { v: [1, 2] })).toEqual([
    'v[0]: expected string, received number',
  ]);
});

test('includes what z.toJSONSchema returns', () => {
  const json = z.toJSONSchema(z.object({ a: z.int() }));
  expect(compileInput(jsonSchema(json)).json).toBe(json);
});

test('checks a result in its JSON form', async () => {
  const output = compileOutput(jsonSchema(withField({ type: 'string' })));
  expect(await output.check({ v: new Date(0), gone: undefined })).toStrictEqual({ value: { v: new Date(0).toJSON() } });
  expect(await problemsOf(output, { v: Number.NaN })).toEqual(['v: expected string, received null']);
  expect(await problemsOf(output, undefined)).toHaveLength(1);
});

test.each([
  [withField({ $ref: 'https://example.com/a.json' }), /^v: .*never fetched/],
  [withField({ $ref: '#/$defs/missing' }), /^v: .*points to nothing/],
  [withField({ $ref: '#missing' }), /^v: .*points to nothing/],
  [withField({ pattern: '(' }), /^v: invalid pattern/],
  [withField({ type: 'text' }), /^v: "text" is not a JSON type/],
  [withField({ type: 'string', required: true }), /^v: "required" is not a list/],
  [withField({ type: 'string', nullable: true }), /^v: "nullable" .* Write type: \["string","null"\]/],
  [withField({ minimum: 5, exclusiveMinimum: true }), /^v: .* Write exclusiveMinimum: 5, and remove minimum/],
  [withField({ maxLength: '5' }), /^v: "maxLength" is "5", not a number/],
  [withField({ allOf: 5 }), /^v: "allOf" is not a list/],
  [withField('string'), /"properties" holds something that is not a schema/],
  [withField(z.string()), /^v: a schema library's value/],
  [{ type: 'object', $schema: 'http://json-schema.org/draft-03/schema#' }, /dialect .* not supported/],
  [{ type: 'array' }, /not an object/],
])('is refused at boot if it could not be enforced (%#)', (schema, refusal) => {
  expect(refusalOf(() => compileInput(jsonSchema(schema)))).toMatch(refusal);
});

test('may hold data that looks like keywords', async () => {
  const schema = { type: 'object', properties: { $ref: { default: { $ref: 'x', pattern: '(' } }, type: {} } };
  expect(await problemsOf(compileInput(jsonSchema(schema)), { $ref: 1 })).toEqual([]);
});

test('can have its patterns matched by another engine, and be published with that check', async () => {
  const json = { type: 'object', patternProperties: { '^k': { pattern: '^v' } } };
  const schema = customSchema(plainSchema(json, (pattern) => new RegExp(pattern, 'i')));
  for (const compiled of [compileInput(schema), compileOutput(schema)]) {
    expect(compiled.json).toBe(json);
    expect(await problemsOf(compiled, { K: 'V' })).toEqual([]);
    expect(await problemsOf(compiled, { K: 'x' })).toEqual(['K: expected a string that matches ^v']);
  }
});

test('checks the format url without backtracking', async () => {
  const input = compileInput(jsonSchema({ type: 'object', properties: { link: { format: 'url' } } }));
  expect(await problemsOf(input, { link: 'https://münchen.example/a?b#c' })).toEqual([]);
  for (const link of ['example.com', 'javascript:alert(1)', 'http://[', `http://${'a'.repeat(50_000)} `]) {
    expect(await problemsOf(input, { link })).toEqual([expect.stringContaining('url')]);
  }
});

test('is refused without its wrapper, with the fix', () => {
  expect(refusalOf(() => compileInput(order as never))).toMatch(/Wrap plain JSON Schema in jsonSchema/);
});

test("in someone else's schema, honours the spellings of OpenAPI 3.0 and leaves objects open", async () => {
  const properties = {
    note: { type: 'string', enum: ['a'], nullable: true },
    price: { minimum: 0, exclusiveMinimum: true },
    port: { pattern: '^\\w+\\:\\d+$' },
  };
  const schema = jsonSchema({ type: 'object', properties }, { asWritten: true });
  const good = { note: null, price: 0.5, port: 'a:1', other: 1 };
  for (const compiled of [compileInput(schema), compileOutput(schema)]) {
    expect(compiled.json.properties).toEqual({ ...properties, port: {} });
    expect(await compiled.check(good)).toEqual({ value: good });
    expect(await problemsOf(compiled, { note: 1, price: 0, port: 'a' })).toEqual([
      'note: expected "a" or null, received number',
      'price: expected more than 0',
      'port: expected a string that matches ^\\w+\\:\\d+$',
    ]);
  }
});

test('follows references by id, by dynamic anchor and into unknown keywords', async () => {
  const json = {
    $id: 'https://example.com/root',
    $dynamicAnchor: 'node',
    type: 'object',
    properties: { a: { $ref: 'flag' }, b: { $dynamicRef: '#node' }, c: { $ref: '#/components/id' } },
    $defs: { flag: { $id: 'flag', type: 'boolean' } },
    components: { id: { type: 'integer' } },
  };
  expect(await problemsOf(compileInput(jsonSchema(json)), { a: 1, b: { c: 'x' } })).toEqual([
    'a: expected boolean, received number',
    'b.c: expected integer, received string',
  ]);
});

test('enforces unevaluatedProperties beside a recursive reference', async () => {
  const json = { type: 'object', properties: { next: { $ref: '#', unevaluatedProperties: false } } };
  const input = compileInput(jsonSchema(json, { asWritten: true }));
  expect(await problemsOf(input, { next: { next: {} }, other: 1 })).toEqual([]);
  expect(await problemsOf(input, { next: { other: 1 } })).toEqual(['next: does not match the schema']);
});
