import { type } from 'arktype';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { compileForm, compileInput, jsonSchema, type Schema } from '../index.js';
import { problemsOf } from '../schema.fixture.js';
import { plain, valibot } from './kinds.fixture.js';

const id = JSON.parse('1234567890123456789');
const integers = {
  zod: z.object({ v: z.int() }),
  valibot: valibot(v.pipe(v.number(), v.integer())),
  arktype: type({ v: 'number.integer' }),
  plain: plain({ type: 'integer' }),
  asWritten: plain({ type: 'integer' }, { asWritten: true }),
};
const numbers = {
  zod: z.object({ v: z.number() }),
  mini: mini.object({ v: mini.number() }),
  valibot: valibot(v.number()),
  plain: plain({ type: 'number' }),
};

test.each(Object.entries(integers))('an integer that has lost digits is refused by %s', async (_, schema) => {
  for (const compiled of [compileInput(schema), compileForm(schema)]) {
    for (const lossy of [id, -id, 1e18])
      expect(await problemsOf(compiled, { v: lossy })).toEqual([expect.stringMatching(/^v: .*9007199254740991/)]);
    expect(await problemsOf(compiled, { v: Number.MAX_SAFE_INTEGER })).toEqual([]);
  }
});

test.each(Object.entries(numbers))('a number of %s takes a large quantity, but not a long id', async (_, schema) => {
  expect(await problemsOf(compileInput(schema), { v: id })).toEqual([expect.stringContaining('loses digits')]);
  for (const large of [5e18, 6.02214076e23]) expect(await problemsOf(compileInput(schema), { v: large })).toEqual([]);
});

test.each<Schema>([z.object({ v: z.unknown() }), z.looseObject({}), jsonSchema({ type: 'object' })])(
  'a long id is found in a value of any type (%#)',
  async (schema) => {
    expect(await problemsOf(compileInput(schema), { v: [{ id }] })).toEqual([
      expect.stringMatching(/id: .*loses digits/),
    ]);
  },
);
