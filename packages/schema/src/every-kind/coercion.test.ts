import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { compileForm, compileInput, compileOutput, compilePromptInput, jsonSchema } from '../index.js';
import { checkColdAndHot, problemsOf } from '../schema.fixture.js';

describe.each([z.coerce, mini.coerce])('coercion (%#)', (coerce) => {
  const REFUSED = Symbol('refused');
  test.each<[keyof typeof coerce, unknown, unknown]>([
    ['boolean', 'false', false],
    ['boolean', 'True', true],
    ...['no', '', 0, null, [], undefined].map((sent) => ['boolean', sent, REFUSED] as never),
    ['number', '-1.5', -1.5],
    ...['', ' ', '0x10', '1234567890123456789', null, true, [1]].map((sent) => ['number', sent, REFUSED] as never),
    ['string', 12, '12'],
    ...[null, {}, ['a'], 2 ** 60, undefined].map((sent) => ['string', sent, REFUSED] as never),
  ])('to %s of %j', (to, sent, parsed) => {
    const schema = z.object({ v: coerce[to]() });
    for (const compiled of [compileInput(schema), compileForm(schema)]) {
      const checked = checkColdAndHot(compiled, { v: sent });
      expect(checked).toEqual(
        parsed === REFUSED ? { problems: [expect.stringContaining(`expected ${to}`)] } : { value: { v: parsed } },
      );
    }
  });

  test('in a result takes what database drivers give, and not null', () => {
    const row = compileOutput(z.object({ total: coerce.number(), paid: coerce.boolean(), link: coerce.string() }));
    expect(row.check({ total: 5n, paid: 0, link: new URL('a:b') })).toEqual({
      value: { total: 5, paid: false, link: 'a:b' },
    });
    expect(checkColdAndHot(row, { total: null, paid: null, link: null }).problems).toHaveLength(3);
  });
});

test.each(
  Object.entries({
    zod: z.object({ n: z.int(), on: z.boolean().nullable(), text: z.string() }),
    mini: mini.object({
      n: mini.literal([5, 6]),
      on: mini.boolean(),
      text: mini.union([mini.string(), mini.number()]),
    }),
    valibot: toStandardJsonSchema(v.object({ n: v.number(), on: v.boolean(), text: v.string() })),
    arktype: type({ n: 'number', on: 'boolean', text: 'string' }),
    plain: jsonSchema({
      type: 'object',
      properties: { n: { $ref: '#/$defs/n' }, on: { type: 'boolean' }, text: {} },
      $defs: { n: { type: 'integer' } },
    }),
  }),
)('a prompt of %s takes numbers and booleans as strings, and a tool does not', async (_, schema) => {
  const sent = { n: '5', on: 'false', text: '7' };
  expect(await compilePromptInput(schema).check(sent)).toEqual({ value: { n: 5, on: false, text: '7' } });
  expect(await problemsOf(compilePromptInput(schema), { ...sent, n: '', on: 'no' })).toHaveLength(2);
  expect(await problemsOf(compileInput(schema), sent)).toHaveLength(2);
});
