import type { Path } from '../problems.js';
import type { JsonSchema } from '../schema.js';
import { isObject, type SchemaNode } from './node.js';

/** One step from a schema to a subschema, such as `{ keyword: 'properties', name: 'city' }`. */
export interface SchemaStep {
  readonly keyword: string;
  /** Present where the keyword holds several schemas by name. */
  readonly name?: string | undefined;
}

/** The steps from the root of a schema to one of its subschemas. */
export type Location = readonly SchemaStep[];

/** Keywords that hold subschemas by name. */
export const BY_NAME: ReadonlySet<string> = new Set([
  ...['properties', 'patternProperties', 'dependentSchemas', 'dependencies'],
  ...['$defs', 'definitions'],
]);
/** Keywords whose subschemas describe the same value as the schema that holds them. */
export const IN_PLACE: ReadonlySet<string> = new Set([
  ...['anyOf', 'oneOf', 'allOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'contentSchema'],
]);
const FOR_MEMBERS = new Set([
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
]);

/** Whether a keyword's value is a schema or a collection of schemas, rather than data. */
export function holdsSchemas(keyword: string): boolean {
  return BY_NAME.has(keyword) || IN_PLACE.has(keyword) || FOR_MEMBERS.has(keyword);
}

/** Shows `visit` each direct subschema that is an object, and stops at the first for which it returns true. */
function someChild(node: SchemaNode, visit: (child: SchemaNode, keyword: string, key?: string) => unknown): boolean {
  for (const keyword in node) {
    const value = node[keyword] as SchemaNode;
    if (typeof value !== 'object' || value === null || !holdsSchemas(keyword)) continue;
    if (!BY_NAME.has(keyword) && !Array.isArray(value)) {
      if (visit(value, keyword)) return true;
      continue;
    }
    for (const key of Object.keys(value)) {
      const child = value[key];
      if (isObject(child) && visit(child, keyword, key)) return true;
    }
  }
  return false;
}

/**
 * Visits a JSON Schema and every subschema that is an object, parents first. It does not follow `$ref`, and does not
 * look into data such as `default` or `enum`.
 */
export function walkSchema(schema: JsonSchema, visit: (subschema: JsonSchema, location: Location) => void): void {
  function walk(node: SchemaNode, location: Location): void {
    visit(node, location);
    someChild(node, (child, keyword, key) =>
      walk(child, [...location, { keyword, name: BY_NAME.has(keyword) ? key : undefined }]),
    );
  }
  walk(schema, []);
}

/** Copies a schema with each direct subschema replaced. */
export function mapSubschemas(node: SchemaNode, replace: (child: SchemaNode, step: SchemaStep) => unknown): SchemaNode {
  const copy = { ...node };
  someChild(node, (child, keyword, key) => {
    const replaced = replace(child, { keyword, name: BY_NAME.has(keyword) ? key : undefined });
    if (key === undefined) copy[keyword] = replaced;
    else {
      const original = node[keyword] as object;
      if (copy[keyword] === original) copy[keyword] = Array.isArray(original) ? [...original] : { ...original };
      (copy[keyword] as SchemaNode)[key] = replaced;
    }
  });
  return copy;
}

/** The path of the field that a subschema describes, for a message. `*` stands for any item or key. */
export function fieldAt(location: Location): Path {
  return location.flatMap(({ keyword, name }) => name ?? (IN_PLACE.has(keyword) ? [] : '*'));
}

/** Whether a schema, or any subschema of it, passes a test. */
export function someSubschema(root: SchemaNode, test: (node: SchemaNode) => boolean): boolean {
  const passes = (node: SchemaNode): boolean => test(node) || someChild(node, passes);
  return passes(root);
}
