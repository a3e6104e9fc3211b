import type { $ZodCheck, $ZodType } from 'zod/v4/core';
import { allPartsOf, checksOf } from './parts.js';

// zod hides a default behind a getter, so any default may be a function. `readonly` freezes what it is given.
const TYPES_WITH_EFFECTS = new Set(['transform', 'custom', 'catch', 'default', 'prefault', 'readonly']);
const BUILT_IN_CHECK = /^(less_than|greater_than|multiple_of|(number|string)_format|(min|max)_length|length_equals)$/;

/** Whether one schema, apart from those within it, runs none of its author's code and leaves its input alone. */
export function isDeterministic(part: $ZodType): boolean {
  const { def, traits } = part._zod;
  if (TYPES_WITH_EFFECTS.has(def.type) || (def.type === 'pipe' && traits.has('$ZodCodec'))) return false;
  return checksOf(part).every(isBuiltIn);
}

/** Whether a schema has a refinement or a transform anywhere. Those must run only once for each value. */
export function hasCallbacks(schema: $ZodType): boolean {
  return allPartsOf(schema).some((part) => {
    const { def, traits } = part._zod;
    return def.type === 'transform' || traits.has('$ZodCodec') || checksOf(part).some(isCustom);
  });
}

function isBuiltIn(check: $ZodCheck): boolean {
  return BUILT_IN_CHECK.test(check._zod.def.check) && !isCustom(check);
}

function isCustom({ _zod: { def } }: $ZodCheck): boolean {
  return def.check === 'custom' || ('fn' in def && !('pattern' in def));
}
