import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { expectTypeOf, test } from 'vitest';
import { z } from 'zod';
import type { Parsed, Sent } from './index.js';

test('a transform is sent as one type and parsed as another', () => {
  const schema = z.object({ region: z.string().transform((text) => text.length) });
  expectTypeOf<Sent<typeof schema>['region']>().toEqualTypeOf<string>();
  expectTypeOf<Parsed<typeof schema>['region']>().toEqualTypeOf<number>();
});

test('a bare JSON Schema has no type', () => {
  expectTypeOf<Parsed<{ type: 'object' }>>().toEqualTypeOf<unknown>();
});

test("other libraries' schemas keep their types", () => {
  const valibot = toStandardJsonSchema(v.object({ lines: v.array(v.object({ unitPrice: v.number() })) }));
  const arktype = type({ lines: type({ unitPrice: 'number' }).array() });
  expectTypeOf<Parsed<typeof valibot>>().toEqualTypeOf<{ lines: { unitPrice: number }[] }>();
  expectTypeOf<Parsed<typeof arktype>>().toEqualTypeOf<{ lines: { unitPrice: number }[] }>();
});
