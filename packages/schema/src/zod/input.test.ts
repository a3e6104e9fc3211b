import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { compileInput, listProblems } from '../index.js';
import { ajvErrors, checkColdAndHot, problemsOf, refusalOf } from '../schema.fixture.js';

const check = (schema: z.ZodType, value: unknown) => checkColdAndHot(compileInput(schema), value);
const closed = (properties: object, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
const Tree = z.object({
  name: z.string(),
  get children() {
    return z.array(Tree).optional();
  },
});

describe('publishing', () => {
  test('describes what the caller sends, without noise', () => {
    const schema = z.object({
      count: z.int().default(1),
      id: z.string().default(() => crypto.randomUUID()),
      region: z
        .string()
        .transform((text) => text.length)
        .meta({ 'x-mcp-header': 'Region' }),
      code: z
        .string()
        .regex(/^[a-z]+$/i)
        .readonly(),
    });
    const properties = {
      count: { type: 'integer', default: 1 },
      id: { type: 'string' },
      region: { type: 'string', 'x-mcp-header': 'Region' },
      code: { type: 'string' },
    };
    expect(compileInput(schema).json).toEqual(closed(properties, ['region', 'code']));
    expect(compileInput(schema)).toBe(compileInput(schema));
  });

  test('inlines a reused schema, even one with an id', () => {
    const Address = z.object({ city: z.string() }).meta({ id: 'Address' });
    const address = closed({ city: { type: 'string' } });
    expect(compileInput(Address).json).toEqual(address);
    expect(compileInput(z.object({ from: Address, to: Address.describe('Where to') })).json).toEqual(
      closed({ from: address, to: { ...address, description: 'Where to' } }),
    );
  });

  test('keeps recursion in the root $defs', () => {
    const tree = closed({ name: { type: 'string' }, children: { type: 'array', items: { $ref: '#/$defs/root' } } }, [
      'name',
    ]);
    expect(compileInput(Tree).json).toEqual({ ...tree, $defs: { root: tree } });
    expect(compileInput(z.lazy(() => Tree).meta({ id: 'Tree' })).json).toMatchObject({ type: 'object' });
  });

  test('flattens a union at the root, and enforces the real one', () => {
    const schema = z.discriminatedUnion('by', [
      z.object({ by: z.literal('id'), id: z.int() }),
      z.object({ by: z.literal('name'), name: z.string() }),
    ]);
    expect(compileInput(schema).json).toEqual({
      ...closed({ by: { type: 'string', enum: ['id', 'name'] }, id: { type: 'integer' }, name: { type: 'string' } }, [
        'by',
      ]),
      description: 'Send one of these sets of fields: {by: "id", id}; {by: "name", name}',
    });
    expect(check(schema, { by: 'id', name: 'x' }).problems).toEqual([
      'id: required, expected integer',
      'name: unknown field, expected only by, id',
    ]);
    expect(check(schema, { by: 'sku' }).problems).toEqual(['by: expected one of "id", "name"']);
  });

  test('merges intersections into a schema that accepts what the check accepts', () => {
    const left = z.object({ page: z.object({ size: z.int() }) }).describe('Paging');
    const right = z.union([z.object({ page: z.object({ after: z.string() }) }), z.object({ all: z.boolean() })]);
    const schema = z.intersection(left, right);
    const good = { page: { size: 1, after: 'a' } };
    expect(compileInput(schema).json.type).toBe('object');
    expect(ajvErrors(compileInput(schema).json, good)).toEqual([]);
    expect(check(schema, good)).toEqual({ value: good });
    expect(check(schema, { page: { size: 1, after: 'a', x: 1 } }).problems).toEqual([
      'page.x: unknown field, expected only size, after',
    ]);
    const open = z.intersection(z.looseObject({ a: z.int() }), z.object({ b: z.int() }));
    expect(compileInput(open).json.additionalProperties).toEqual({});
    expect(check(open, { a: 1, b: 2, c: 3 })).toEqual({ value: { a: 1, b: 2, c: 3 } });
  });

  test('gives a capability without parameters an empty object', () => {
    const none = compileInput(undefined);
    expect(none.json).toEqual({ type: 'object', properties: {}, additionalProperties: false });
    expect(none.check({})).toEqual({ value: {} });
    expect(none.check({ a: 1 })).toEqual({ problems: ['a: unknown field, expected no arguments'] });
  });

  test.each([
    [z.object({ lines: z.array(z.object({ at: z.date() })) }), /^lines\.\*\.at: this date .*z\.iso\.datetime/],
    [z.object({ n: z.bigint() }), /^n: this bigint .*z\.int/],
    [z.object({ m: z.map(z.string(), z.string()) }), /^m: this map .*z\.record/],
    [z.object({ f: z.file().optional() }), /^f: this file .*base64File/],
    [z.object({ a: z.any().meta({ $ref: 'https://example.com/a' }) }), /^a: \$ref .* never fetched/],
    [z.string(), /root .* not an object/],
    [z.union([z.object({}), z.string()]), /root .* not an object/],
    [{ a: z.string() } as never, /z\.object/],
  ])('refuses what cannot be published (%#)', (schema, refusal) => {
    expect(refusalOf(() => compileInput(schema))).toMatch(refusal);
  });
});

describe('undeclared fields', () => {
  const item = z.object({ dryRun: z.boolean().optional() });
  const bad = { dry_run: true };
  test.each([
    ['v', item.nullable().default(null), bad],
    ['v', item.transform((value) => value), bad],
    ['v', z.preprocess((value) => value, item), bad],
    ['v', item.refine(() => true), bad],
    ['v', item.catch({}), bad],
    ['v', z.lazy(() => item), bad],
    ['v', z.union([z.string(), item]), bad],
    ['v', z.intersection(item, z.object({})), bad],
    ['v[1]', z.array(item), [{}, bad]],
    ['v[1]', z.tuple([z.int()], item), [1, bad]],
    ['v.k', z.record(z.string(), item), { k: bad }],
    ['v.k', z.object({}).catchall(item), { k: bad }],
  ])('are found at %s (%#)', (path, field, v) => {
    expect(check(z.object({ v: field }), { v }).problems).toEqual([
      `${path}.dry_run: unknown field, did you mean "dryRun"?`,
    ]);
  });

  test('are found in recursion', () => {
    expect(check(Tree, { name: 'a', children: [{ name: 'b', children: [{ name: 'c', nmae: 1 }] }] }).problems).toEqual([
      'children[0].children[0].nmae: unknown field, expected only name, children',
    ]);
  });

  test('do not include those of a later branch, or of an open object', () => {
    const union = z.union([z.object({ a: z.int() }), z.object({ a: z.int(), b: z.int() })]);
    expect(check(union, { a: 1, b: 2 })).toEqual({ value: { a: 1, b: 2 } });
    expect(check(z.looseObject({}), bad)).toEqual({ value: bad });
  });

  test('are harmless when named after what objects inherit', () => {
    const value = JSON.parse('{"__proto__":{"admin":true},"constructor":1}');
    expect(check(item, value).problems).toHaveLength(2);
    expect(check(z.looseObject({}), value)).not.toHaveProperty('value.admin');
  });

  test("stay allowed in the author's own schema", () => {
    check(item, bad);
    expect(item.parse(bad)).toEqual({});
  });
});

describe('problems', () => {
  test.each([
    [z.int(), '2', 'expected integer, received string'],
    [z.int(), 2.5, 'expected integer, received 2.5'],
    [z.string().optional(), null, 'expected string, received null'],
    [z.object({}), '{}', 'expected object, received string'],
    [z.string().min(2), 'a', 'expected at least 2 characters'],
    [z.number().positive(), 0, 'expected more than 0'],
    [z.enum(['a', 'b']), 'x'.repeat(1e5), 'expected one of "a", "b"'],
    [z.email(), 'a', 'expected a string in email format'],
    [z.string().min(2, 'Too short for a name'), 'a', 'Too short for a name'],
    [z.union([z.string(), z.int()]), [], 'expected string or integer, received array'],
    [
      z.union([z.object({ a: z.int() }), z.object({ b: z.int() })]),
      {},
      'matches no alternative: either (a: required, expected integer) or (b: required, expected integer)',
    ],
  ])('say what the field takes (%#)', (field, v, message) => {
    expect(check(z.object({ v: field }), { v }).problems).toEqual([`v: ${message}`]);
  });

  test('keep a huge or odd key short and on one line', () => {
    const [problem] = check(z.object({}), { [`a\n${'b'.repeat(1e5)}`]: 1 }).problems ?? [];
    expect(problem).toMatch(/^\["a\\nb{62}…"\]: unknown field$/);
  });

  test('are listed up to a limit, then counted', () => {
    expect(listProblems(['a', 'b'], 2)).toBe('- a\n- b');
    expect(listProblems(['a', 'b', 'c'], 1)).toBe('- a\n… and 2 more');
  });

  test('stop being gathered after a thousand', async () => {
    const refuse = vi.fn(() => false);
    const schema = compileInput(z.object({ v: z.array(z.array(z.int().refine(refuse))) }));
    const problems = await problemsOf(schema, { v: Array(1000).fill(Array(1000).fill(0)) });
    expect(refuse.mock.calls.length).toBeLessThan(2500);
    expect(listProblems(problems, 1)).toBe('- v[0][0]: Invalid input\n… and at least 1000 more');
  });

  test("in one branch of a union do not stop another's checks", () => {
    const schema = z.object({ v: z.union([z.array(z.string()), z.array(z.int())]) });
    const numbers = Array(1100).fill(1);
    expect(check(schema, { v: numbers }).problems).toBeUndefined();
    expect(check(schema, { v: [...numbers, null] }).problems).toEqual(['v[1100]: expected integer, received null']);
  });
});

describe('user code', () => {
  test('runs once for each value, good or bad, cold or hot', () => {
    const seen = vi.fn(({ a }: { a: number }) => a > 0);
    const schema = compileInput(z.object({ v: z.array(z.object({ a: z.int() }).refine(seen, 'no')) }));
    for (let call = 0; call < 50; call++) {
      expect(schema.check({ v: [{ a: 1 }, { a: 0 }] })).toEqual({ problems: ['v[1]: no'] });
    }
    expect(seen).toHaveBeenCalledTimes(100);
  });

  test('may be asynchronous', async () => {
    const isFree = vi.fn((name: string) => Promise.resolve(name !== 'root'));
    const schema = compileInput(
      z.object({
        name: z
          .string()
          .refine(isFree, 'taken')
          .transform(async (n) => n.length),
      }),
    );
    for (let call = 0; call < 20; call++) {
      expect(await schema.check({ name: 'ada' })).toEqual({ value: { name: 3 } });
      expect(await schema.check({ name: 'root' })).toEqual({ problems: ['name: taken'] });
    }
    expect(isFree).toHaveBeenCalledTimes(40);
  });

  test('in zod/mini is awaited only if it has to be', async () => {
    const through = (transform: (text: string) => unknown) =>
      compileInput(mini.object({ v: mini.pipe(mini.string(), mini.transform(transform)) })).check({ v: 'ab' });
    expect(through((text) => text.length)).toEqual({ value: { v: 2 } });
    expect(await through(async (text) => text.length)).toEqual({ value: { v: 2 } });
  });

  test('makes a new default for each call', () => {
    const schema = compileInput(z.object({ id: z.string().default(() => crypto.randomUUID()) }));
    expect(new Set(Array.from({ length: 50 }, () => JSON.stringify(schema.check({})))).size).toBe(50);
  });
});
