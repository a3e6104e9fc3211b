import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { compileInput, compileOutput } from '../index.js';
import { checkColdAndHot, problemsOf } from '../schema.fixture.js';
import { valibot } from './kinds.fixture.js';

describe('a field that only a later branch of a union declares', () => {
  const narrow = z.object({ n: z.int() });
  const wide = narrow.extend({ dryRun: z.boolean().refine((on) => on) });
  const base = z.object({ id: z.int() });
  const sent = { id: 1, n: 2, dryRun: true };

  test.each<[z.ZodType, unknown]>([
    [base.and(z.union([narrow, wide])), sent],
    [z.union([narrow.extend(base.shape).nullable(), z.lazy(() => wide)]).and(base), sent],
    [base.and(z.object({ a: z.array(z.union([narrow, wide])) })), { id: 1, a: [{ n: 2, dryRun: true }] }],
    [base.and(z.union([z.object({ a: narrow }), z.object({ a: wide })])), { id: 1, a: { n: 2, dryRun: true } }],
    [z.union([narrow, wide]).catch({ n: 0 }), { n: 2, dryRun: true }],
  ])('reaches the handler and the client (%#)', (field, v) => {
    for (const compile of [compileInput, compileOutput]) {
      expect(checkColdAndHot(compile(z.object({ v: field })), { v })).toEqual({ value: { v } });
    }
  });

  test('is checked rather than dropped', async () => {
    const input = compileInput(base.and(z.union([narrow, wide])));
    expect(await problemsOf(input, { ...sent, dryRun: false })).toEqual(['dryRun: Invalid input']);
  });

  test('is refused where the library would drop it', async () => {
    const [first, second] = [v.object({ n: v.number() }), v.object({ n: v.number(), dryRun: v.boolean() })];
    const value = { v: { n: 2, dryRun: true } };
    expect(await problemsOf(compileInput(valibot(v.union([first, second]))), value)).toEqual([
      expect.stringMatching(/^v.dryRun: cannot be received/),
    ]);
    expect(await compileInput(valibot(v.union([second, first]))).check(value)).toEqual({ value });
  });
});
