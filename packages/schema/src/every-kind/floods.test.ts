import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { compileInput, compileOutput, jsonSchema } from '../index.js';
import { problemsOf } from '../schema.fixture.js';

const filterOf = (library: typeof mini): z.core.$ZodType => {
  const group = (op: string) =>
    library.object({ args: library.array(library.lazy(() => filter)), op: library.literal(op) });
  const filter: z.core.$ZodType = library.union([
    group('and'),
    group('or'),
    library.object({ field: library.string() }),
  ]);
  return filter;
};
const group = (op: string) => ({
  type: 'object',
  properties: { args: { items: { $ref: '#/$defs/filter' } }, op: { const: op } },
  required: ['args', 'op'],
});
const filter = {
  oneOf: [group('and'), group('or'), { properties: { field: { type: 'string' } }, required: ['field'] }],
};
const search = (defined: object) =>
  jsonSchema({
    type: 'object',
    properties: { filter: { $ref: '#/$defs/filter' }, limit: { type: 'integer' } },
    $defs: { filter: defined },
  });
// Work that doubles at each level would not end.
const nested = (leaf: unknown, op = 'or') =>
  Array.from({ length: 50 }).reduce((inner) => ({ args: [inner], op }), leaf);

test.each(
  Object.entries({
    plain: search(filter),
    unevaluated: search({ ...filter, unevaluatedProperties: false }),
    zod: z.object({ filter: filterOf(z as never), limit: z.int() }),
    mini: mini.object({ filter: filterOf(mini), limit: mini.int() }),
  }),
)('a deep recursive union of %s is checked and explained at once', async (_, schema) => {
  for (const compiled of [compileInput(schema), compileOutput(schema)]) {
    const check = (value: unknown, limit: unknown = 1) => problemsOf(compiled, { filter: value, limit });
    expect(await check(nested({ field: 'a' }), '1')).toEqual(['limit: expected integer, received string']);
    expect(await check(nested({ field: 1 }))).not.toEqual([]);
    expect(await check(nested({ field: 1 }, 'xor'))).not.toEqual([]);
  }
});

test('a million strings with an asynchronous refinement are refused, naming the limit', async () => {
  const isKnown = vi.fn(async () => true);
  const input = compileInput(z.object({ v: z.array(z.array(z.string().refine(isKnown))) }));
  expect(await problemsOf(input, { v: Array(1000).fill(Array(1000).fill('a')) })).toEqual([
    'more than 20000 items need an asynchronous check, which is the limit',
  ]);
  expect(isKnown.mock.calls.length).toBeLessThan(21_000);
  expect(await problemsOf(input, { v: [['a']] })).toEqual([]);
});
