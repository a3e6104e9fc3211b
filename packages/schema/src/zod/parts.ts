import type { $ZodCheck, $ZodLazy, $ZodType, $ZodTypes } from 'zod/v4/core';

const NONE: readonly $ZodCheck[] = [];

/** A schema and every schema within it, each once. */
export function allPartsOf(root: $ZodType): $ZodType[] {
  const parts = new Set([root]);
  for (const part of parts) for (const inner of partsOf(part as $ZodTypes)) parts.add(inner);
  return [...parts];
}

/** The schemas directly within a schema. */
export function partsOf(schema: $ZodTypes): readonly $ZodType[] {
  // A zod 3 schema can stand within a zod 4 one. The check of versions refuses it by name.
  if (!schema._zod) return [];
  const { def } = schema._zod;
  switch (def.type) {
    case 'object':
      return def.catchall ? [...Object.values(def.shape), def.catchall] : Object.values(def.shape);
    case 'array':
      return [def.element];
    case 'tuple':
      return def.rest ? [...def.items, def.rest] : def.items;
    case 'record':
    case 'map':
      return [def.keyType, def.valueType];
    case 'set':
      return [def.valueType];
    case 'union':
      return def.options;
    case 'intersection':
      return [def.left, def.right];
    case 'pipe':
      return [def.in, def.out];
    case 'lazy':
      return [(schema as $ZodLazy)._zod.innerType];
    default:
      return 'innerType' in def ? [def.innerType] : [];
  }
}

/** A schema's checks. A format such as `z.email()` is a schema and a check at once. */
export function checksOf(schema: $ZodType): readonly $ZodCheck[] {
  const { def, traits } = schema._zod;
  const checks = def.checks ?? NONE;
  return traits.has('$ZodCheck') ? [schema as unknown as $ZodCheck, ...checks] : checks;
}

/** Whether a schema takes only whole numbers. */
export function isInteger(schema: $ZodType): boolean {
  const isWhole = ({ _zod: { def } }: $ZodCheck) => 'format' in def && String(def.format).includes('int');
  return schema._zod.def.type === 'number' && checksOf(schema).some(isWhole);
}
