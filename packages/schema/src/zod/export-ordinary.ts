import { type $ZodType, type $ZodTypes, globalRegistry, initializeContext, type JSONSchema } from 'zod/v4/core';
import type { SchemaNode } from '../json/node.js';
import { withPortablePatterns } from '../publish/portable.js';
import { type Publication, tidy } from '../publish/publish.js';
import { isDeterministic } from './author-code.js';
import { correct } from './corrections.js';
import { checksOf } from './parts.js';
import { isSupportedVersion } from './version.js';

/** Anything deeper may be recursive. */
const MAX_DEPTH = 24;
const LEAVES = new Set(['string', 'number', 'boolean', 'enum', 'literal', 'any', 'unknown']);
const ANNOTATION = /^(?:description|title|deprecated|x-.*)$/;
const NO_PATH = { path: [], schemaPath: [] };
/** zod's processors of primitives only read it. They throw for a value that JSON cannot hold. */
const CONTEXT = /* @__PURE__ */ initializeContext({ processors: {} });

interface Pass {
  readonly publication: Publication;
  deterministic: boolean;
}

/**
 * Publishes, in one pass, a schema that is made only of objects, records, arrays, primitives and their optional forms. It gives
 * the same as zod's general export followed by `publish`, several times faster, and nothing for any other schema.
 */
export function exportOrdinary(
  root: $ZodType,
  publication: Publication,
): { json: SchemaNode; deterministic: boolean } | undefined {
  const pass = { publication, deterministic: publication.use === 'input' };
  try {
    const json = convert(root, 0, pass);
    return json && { json, deterministic: pass.deterministic };
  } catch {
    // The general export meets the same fault, and names its field.
    return undefined;
  }
}

function convert(schema: $ZodType, depth: number, pass: Pass): SchemaNode | undefined {
  if (depth === MAX_DEPTH || !isSupportedVersion(schema) || schema._zod.toJSONSchema) return undefined;
  const json = structure(schema as $ZodTypes, depth + 1, pass);
  if (!json) return undefined;
  pass.deterministic &&= isDeterministic(schema);
  const meta = hasMeta(schema) ? globalRegistry.get(schema) : undefined;
  for (const keyword in meta) {
    const value = meta[keyword];
    if (!ANNOTATION.test(keyword) || (typeof value !== 'string' && typeof value !== 'boolean')) return undefined;
    json[keyword] = value;
  }
  return json;
}

/** Each `.min()` and the like gives a schema a parent, and the registry's `get` makes several objects for each parent. */
function hasMeta(schema: $ZodType | undefined): boolean {
  return schema !== undefined && (globalRegistry.has(schema) || hasMeta(schema._zod.parent));
}

function structure(schema: $ZodTypes, depth: number, pass: Pass): SchemaNode | undefined {
  const { def } = schema._zod;
  if (LEAVES.has(def.type)) return leaf(schema, pass.publication);
  switch (def.type) {
    case 'object':
      return def.catchall && def.catchall._zod.def.type !== 'never' ? undefined : object(def.shape, depth, pass);
    case 'record': {
      const takesAnyKey =
        checksOf(def.keyType).length === 0 &&
        isOnlyType(convert(def.keyType, depth, pass)) &&
        def.keyType._zod.def.type === 'string';
      const values = takesAnyKey ? convert(def.valueType, depth, pass) : undefined;
      return values && { type: 'object', additionalProperties: values };
    }
    case 'array': {
      const items = convert(def.element, depth, pass);
      const bounds = itemBounds(schema);
      return items && bounds && { type: 'array', items, ...bounds };
    }
    case 'optional':
      return convert(def.innerType, depth, pass);
    case 'nullable': {
      const inner = convert(def.innerType, depth, pass);
      if (!inner || !isOnlyType(inner)) return inner && { anyOf: [inner, { type: 'null' }] };
      // zod writes a list of types if the inner schema was no more than a type before `tidy` removed anything.
      const isBare = LEAVES.has(def.innerType._zod.def.type) && checksOf(def.innerType).length === 0;
      return isBare ? { type: [String(inner.type), 'null'] } : undefined;
    }
    case 'default': {
      const json = convert(def.innerType, depth, pass);
      const value = def.defaultValue;
      if (!json || !(typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)))
        return undefined;
      json.default = value;
      correct(schema, json, pass.publication.use);
      return json;
    }
    default:
      return undefined;
  }
}

function isOnlyType(json: SchemaNode | undefined): boolean {
  return Object.keys(json ?? {}).join() === 'type';
}

function leaf(schema: $ZodTypes, publication: Publication): SchemaNode | undefined {
  const { processJSONSchema } = schema._zod;
  if (!processJSONSchema) return undefined;
  const json: SchemaNode = {};
  processJSONSchema(CONTEXT, json as JSONSchema.BaseSchema, NO_PATH);
  correct(schema, json, publication.use);
  if (json.allOf) return undefined;
  tidy(json, publication);
  return json.pattern === undefined ? json : withPortablePatterns(json);
}

function object(shape: Readonly<Record<string, $ZodType>>, depth: number, pass: Pass): SchemaNode | undefined {
  const properties: Record<string, SchemaNode> = {};
  const required: string[] = [];
  for (const name in shape) {
    const field = shape[name] as $ZodType;
    const json = name === '__proto__' ? undefined : convert(field, depth, pass);
    if (!json) return undefined;
    properties[name] = json;
    if ((pass.publication.use === 'input' ? field._zod.optin : field._zod.optout) === undefined) required.push(name);
  }
  return required.length > 0
    ? { type: 'object', properties, required, additionalProperties: false }
    : { type: 'object', properties, additionalProperties: false };
}

function itemBounds(array: $ZodType): SchemaNode | undefined {
  const bounds: { minItems?: number; maxItems?: number } = {};
  for (const check of array._zod.def.checks ?? []) {
    const def: { check: string; minimum?: number; maximum?: number } = check._zod.def;
    if (def.check === 'min_length') bounds.minItems = Math.max(bounds.minItems ?? 0, def.minimum ?? 0);
    else if (def.check === 'max_length') bounds.maxItems = Math.min(bounds.maxItems ?? Infinity, def.maximum ?? 0);
    else if (def.check !== 'custom') return undefined;
  }
  return bounds;
}
