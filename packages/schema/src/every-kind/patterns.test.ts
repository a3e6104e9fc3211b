import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { compileInput, compileOutput, type Schema } from '../index.js';
import { ajvErrors, problemsOf } from '../schema.fixture.js';
import { plain, valibot } from './kinds.fixture.js';

describe('a 4 MB file', () => {
  const base64 = /^([A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;
  const file = 'AAAA'.repeat(1_400_000);

  test.each<Schema>([z.object({ v: z.string().regex(base64) }), plain({ pattern: base64.source })])(
    'passes the usual base64 pattern (%#)',
    async (schema) => {
      expect(await problemsOf(compileInput(schema), { v: file })).toEqual([]);
      expect(await problemsOf(compileInput(schema), { v: `${file}A` })).toEqual([
        expect.stringContaining(base64.source),
      ]);
    },
  );

  test('is named if a library cannot match it', async () => {
    const schema = compileInput(valibot(v.pipe(v.string(), v.regex(base64))));
    expect(await problemsOf(schema, { v: file })).toEqual(['v: too long to be matched against its pattern']);
  });
});

describe('patterns and formats that do not travel', () => {
  test.each<[Schema, string, string]>([
    // biome-ignore lint/complexity/noUselessEscapeInRegex: the escape is what the u flag forbids
    [z.object({ v: z.string().regex(/^\w+\:\d+$/) }), 'a:1', 'a'],
    [z.object({ v: z.string().regex(/^\p{L}+$/u) }), 'é', '1'],
    [z.object({ v: z.string().startsWith('a').regex(/B/i) }), 'ab', 'a'],
    [z.object({ v: z.hostname() }), 'a.example', '-'],
    [z.object({ v: z.ipv6() }), '::ffff:1.2.3.4', 'x'],
    [z.object({ v: z.iso.duration() }), 'P1D', 'P'],
    [z.object({ v: z.base64() }), 'AAAA', 'A'],
    [mini.object({ v: mini.emoji() }), '🎉', 'a'],
    [valibot(v.pipe(v.string(), v.regex(/^(?!b)/))), 'a', 'b'],
    [type({ v: /^(a)\1$/ }), 'aa', 'ab'],
    [plain({ pattern: '^\\p{L}+$' }), 'é', '1'],
    [plain({ not: { pattern: '(?=b)' } }), 'a', 'b'],
    [plain({ oneOf: [{ pattern: '(?=a)' }, { pattern: '(?=c)' }] }), 'a', 'b'],
  ])('are enforced but not published (%#)', async (schema, good, bad) => {
    for (const compiled of [compileInput(schema), compileOutput(schema)]) {
      expect(JSON.stringify(compiled.json)).not.toContain('"pattern"');
      expect(ajvErrors(compiled.json, { v: good })).toEqual([]);
      expect(await problemsOf(compiled, { v: good })).toEqual([]);
      expect(await problemsOf(compiled, { v: bad })).not.toEqual([]);
    }
  });

  test('do not include the ordinary ones', () => {
    const { json } = compileInput(z.object({ v: z.string().regex(/^\(?=\d\\p$/), at: z.iso.date() }));
    expect(json.properties).toMatchObject({ v: { pattern: '^\\(?=\\d\\\\p$' }, at: { format: 'date' } });
  });
});
