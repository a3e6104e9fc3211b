import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { compileInput, compileOutput } from '../index.js';
import { ajvErrors } from '../schema.fixture.js';

/** A schema, and values that are often valid for it. */
interface Case {
  schema: z.ZodType;
  values: fc.Arbitrary<unknown>;
}

const stray = fc.constantFrom<unknown>(undefined, null, '', 'false', '7', 0, 1.5, 2 ** 60, true, [], {}, { z: 1 });
const sometimes = (values: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: values, weight: 8 }, stray);
const leaf = (schema: z.ZodType, ...values: unknown[]): Case => ({
  schema,
  values: sometimes(fc.constantFrom(...values)),
});
const ordinaryLeaf = fc.constantFrom(
  leaf(z.string(), 'a'),
  leaf(z.string().min(2).max(3), 'ab', '🎉', '🎉🎉'),
  leaf(z.string().min(2).trim(), ' a', 'ab'),
  leaf(z.string().regex(/^..$/), 'ab', '🎉'),
  leaf(z.email().describe('Mail'), 'a@b.co', 'a@b-.co'),
  leaf(z.url(), 'https://münchen.example'),
  leaf(z.int().positive(), 1),
  leaf(z.number().multipleOf(0.01), 0.07),
  leaf(z.boolean().default(true), false),
  leaf(z.enum(['a', 'b']), 'a'),
  leaf(z.literal(1), 1),
  leaf(z.unknown(), 1),
  leaf(z.coerce.number(), '7', 7),
  leaf(z.coerce.boolean(), 'false', true),
);

const wrap = (
  inner: fc.Arbitrary<Case>,
  change: (schema: z.ZodType) => z.ZodType,
  around = (values: Case['values']) => values,
) => inner.map(({ schema, values }): Case => ({ schema: change(schema), values: around(values) }));
const listed = (values: Case['values']) => sometimes(fc.array(values, { maxLength: 3 }));
const keyed = (values: Case['values']) =>
  sometimes(fc.dictionary(fc.constantFrom('a', 'z'), values, { noNullPrototype: true }));
const object = (inner: fc.Arbitrary<Case>) =>
  fc.dictionary(fc.constantFrom('a', 'b', 'c'), inner, { maxKeys: 3 }).map((fields): Case => {
    const pick = <Key extends keyof Case>(key: Key) =>
      Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field[key]]));
    return {
      schema: z.object(pick('schema')),
      values: sometimes(fc.record(pick('values'), { noNullPrototype: true })),
    };
  });
const ordinaryAround = (inner: fc.Arbitrary<Case>) => [
  object(inner),
  wrap(inner, (schema) => schema.optional()),
  wrap(inner, (schema) => schema.nullable().describe('Or null')),
  wrap(inner, (schema) => z.array(schema).max(2), listed),
  wrap(inner, (schema) => z.record(z.string(), schema), keyed),
  wrap(inner, (schema) => z.record(z.string().describe('A key'), schema), keyed),
];
const { ordinary, any } = fc.letrec<{ ordinary: Case; any: Case }>((tie) => ({
  ordinary: fc.oneof({ maxDepth: 3 }, ordinaryLeaf, ...ordinaryAround(tie('ordinary'))),
  any: fc.oneof(
    { maxDepth: 3 },
    ordinaryLeaf,
    ...ordinaryAround(tie('any')),
    wrap(tie('any'), (schema) => z.object({}).catchall(schema), keyed),
    wrap(tie('any'), (schema) => z.tuple([schema], schema), listed),
    wrap(
      tie('any'),
      (schema) =>
        z
          .array(schema)
          .max(2)
          .refine((items) => items.length !== 1),
      listed,
    ),
    wrap(object(tie('any')), (schema) => schema.and(z.object({ z: z.int().optional() }))),
    fc
      .tuple(tie('any'), tie('any'))
      .map(([a, b]) => ({ schema: z.union([a.schema, b.schema]), values: fc.oneof(a.values, b.values) })),
  ),
}));
const withValues = any.chain(({ schema, values }) =>
  fc.record({ schema: fc.constant(z.object({ v: schema })), values: fc.array(values, { minLength: 8, maxLength: 8 }) }),
);
const runs = { seed: 1, numRuns: 40 };

test.each([compileInput, compileOutput])(
  'a check gives the same outcome before and after it gets generated code (%#)',
  (compile) => {
    const property = fc.property(withValues, ({ schema, values }) => {
      const { check } = compile(schema.clone());
      const outcomes = () => values.map((v) => check({ v }));
      const cold = outcomes();
      for (let round = 0; round < 4; round++) outcomes();
      expect(outcomes()).toStrictEqual(cold);
    });
    fc.assert(property, runs);
  },
);

test('every result satisfies its published schema under Ajv with formats', async () => {
  const property = fc.asyncProperty(withValues, async ({ schema, values }) => {
    const { json, check } = compileOutput(schema);
    for (const v of values) {
      const checked = await check({ v });
      // JSON has no `undefined`, so the value that zod passed would not be the value that is sent.
      if (checked.problems || JSON.stringify(v, (_, part) => part ?? 'absent')?.includes('absent')) continue;
      expect(ajvErrors(json, JSON.parse(JSON.stringify(checked.value)))).toEqual([]);
    }
  });
  await fc.assert(property, runs);
});

test.each([compileInput, compileOutput])(
  "an ordinary schema is published as zod's general export would give it (%#)",
  (compile) => {
    const property = fc.property(ordinary, ({ schema }) => {
      const root = z.object({ v: schema });
      expect(compile(root).json).toStrictEqual(compile(z.lazy(() => root)).json);
    });
    fc.assert(property, runs);
  },
);
