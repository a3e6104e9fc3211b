import { expect, test } from 'vitest';
import { z } from 'zod';
import { z as zod3 } from 'zod/v3';
import { z as old } from 'zod-too-old';
import { compileForm, compileInput, compileOutput } from '../index.js';
import { refusalOf } from '../schema.fixture.js';

test('a schema from a zod below the range is refused, even as a part of another', () => {
  for (const schema of [old.object({}), z.object({ v: old.string().describe('Lost') as never })]) {
    for (const compile of [compileInput, compileOutput, compileForm]) {
      expect(refusalOf(() => compile(schema))).toMatch(/made with zod 4\.1\.5 \| Upgrade/);
    }
  }
});

test('a zod 3 schema is refused with the fix, even as a part of a zod 4 one', () => {
  const mixed = z.object({ v: z.array(zod3.string() as never) });
  for (const compile of [compileInput, compileOutput, compileForm]) {
    expect(refusalOf(() => compile(zod3.object({}) as never))).toMatch(/Use zod 4/);
    expect(refusalOf(() => compile(mixed))).toMatch(/made with zod 3, or not with zod \| Upgrade/);
  }
});
