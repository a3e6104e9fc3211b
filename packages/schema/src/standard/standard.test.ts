import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { compileForm, compileInput, compileOutput } from '../index.js';
import { checkColdAndHot, problemsOf, refusalOf } from '../schema.fixture.js';

const valibot = {
  order: toStandardJsonSchema(v.object({ lines: v.array(v.object({ unitPrice: v.number() })) })),
  open: toStandardJsonSchema(v.looseObject({ a: v.number() })),
  union: toStandardJsonSchema(v.union([v.object({ id: v.number() }), v.object({ name: v.string() })])),
  date: toStandardJsonSchema(v.object({ at: v.date() })),
  form: toStandardJsonSchema(v.object({ size: v.picklist(['l', 's']) })),
};
const arktype = {
  order: type({ lines: type({ unitPrice: 'number' }).array() }),
  open: type({ a: 'number', '[string]': 'unknown' }),
  union: type({ id: 'number' }).or({ name: 'string' }),
  date: type({ at: 'Date' }),
  form: type({ size: "'l' | 's'" }),
};

describe.each(Object.entries({ valibot, arktype }))('%s', (_vendor, schemas) => {
  const lines = [{ unitPrice: 1 }];

  test('is published closed, and refuses undeclared fields', () => {
    const order = compileInput(schemas.order);
    expect(order.json).not.toHaveProperty('$schema');
    expect(order.json).toHaveProperty('properties.lines.items.additionalProperties', false);
    expect(checkColdAndHot(order, { lines })).toEqual({ value: { lines } });
    expect(checkColdAndHot(order, { lines: [{ unitPrice: 1, unit_price: 2 }] }).problems).toEqual([
      'lines[0].unit_price: unknown field, did you mean "unitPrice"?',
    ]);
  });

  test('names a wrong field, and gives up on a great many', async () => {
    const order = compileInput(schemas.order);
    expect(await problemsOf(order, { lines: [{ unitPrice: '1' }] })).toEqual([
      expect.stringMatching(/^lines\[0\]\.unitPrice: .*number/),
    ]);
    expect(await problemsOf(order, { lines: Array(1e6).fill(null) })).toHaveLength(1001);
  });

  test('may be open', () => {
    expect(compileInput(schemas.open).check({ a: 1, b: 2 })).toEqual({ value: { a: 1, b: 2 } });
  });

  test('may be a union', async () => {
    const union = compileInput(schemas.union);
    expect(union.json).toMatchObject({ type: 'object', properties: { id: {}, name: {} } });
    expect(union.check({ name: 'a' })).toEqual({ value: { name: 'a' } });
    expect(await problemsOf(union, { name: 'a', x: 1 })).toEqual(['x: unknown field, expected only name']);
  });

  test('sends only the declared fields of a result', () => {
    const result = { lines: [{ unitPrice: 1, cost: 0 }], secret: 1 };
    expect(compileOutput(schemas.order).check(result)).toEqual({ value: { lines } });
    expect(compileOutput(schemas.union).check({ name: 'a', secret: 1 })).toEqual({ value: { name: 'a' } });
    expect(result.secret).toBe(1);
  });

  test('may be a form', () => {
    expect(compileForm(schemas.form).json.properties).toEqual({ size: { type: 'string', enum: ['l', 's'] } });
  });

  test('is refused if it has no JSON form', () => {
    expect(refusalOf(() => compileInput(schemas.date))).toMatch(/date.*ISO string/i);
  });
});

test('a Valibot schema without its JSON Schema export is told how to get one', () => {
  expect(refusalOf(() => compileInput({ ...v.object({}) } as never))).toContain('toStandardJsonSchema');
});
