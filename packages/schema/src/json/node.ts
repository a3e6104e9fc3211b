/** A JSON Schema, with types for the keywords that this package reads. */
export interface SchemaNode {
  [keyword: string]: unknown;
  $ref?: string;
  $defs?: Record<string, SchemaNode>;
  type?: string | string[];
  enum?: unknown[];
  description?: string;
  pattern?: string;
  properties?: Record<string, SchemaNode>;
  patternProperties?: Record<string, SchemaNode>;
  additionalProperties?: SchemaNode | boolean;
  required?: string[];
  dependentRequired?: Record<string, string[]>;
  dependentSchemas?: Record<string, SchemaNode>;
  items?: SchemaNode | boolean;
  prefixItems?: SchemaNode[];
  anyOf?: SchemaNode[];
  oneOf?: SchemaNode[];
  allOf?: SchemaNode[];
  if?: SchemaNode;
  then?: SchemaNode;
  else?: SchemaNode;
}

/** A schema within another. `true` allows every value, and `false` none. */
export type Subschema = SchemaNode | boolean;

/** Tests text against a schema's `pattern`. */
export type Matches = (pattern: string, text: string) => boolean;

/** Whether a value is an object in JSON's sense. */
export function isObject(value: unknown): value is SchemaNode {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The JSON type of a value, or its JavaScript type if it has none. */
export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** The types that a schema names. Empty if it names none. */
export function typesOf({ type = [] }: SchemaNode): string[] {
  return Array.isArray(type) ? type : [type];
}

/** Whether a value satisfies a schema's `type`. */
export function hasType({ type }: SchemaNode, value: unknown): boolean {
  const matches = (name: string) => name === typeOf(value) || (name === 'integer' && Number.isInteger(value));
  return type === undefined || (Array.isArray(type) ? type.some(matches) : matches(type));
}

/** The branches of a union. */
export function branchesOf(node: SchemaNode): SchemaNode[] | undefined {
  return node.anyOf ?? node.oneOf;
}

/** The values that a schema allows, if it lists them. */
export function valuesOf(node: SchemaNode): unknown[] | undefined {
  return node.const === undefined ? node.enum : [node.const];
}

/** The schemas that name an object's key, in `properties` or `patternProperties`. */
export function declarationsOf(
  { properties, patternProperties }: SchemaNode,
  key: string,
  matches: Matches,
): Subschema[] {
  const found = properties && Object.hasOwn(properties, key) ? [properties[key] ?? true] : [];
  for (const pattern in patternProperties) if (matches(pattern, key)) found.push(patternProperties[pattern] ?? true);
  return found;
}

/** The schemas that apply to one member of an array or an object. */
export function memberSchemas(node: SchemaNode, key: string | number, matches: Matches): Subschema[] {
  if (typeof key === 'number') return [node.prefixItems?.[key] ?? node.items ?? true];
  const declared = declarationsOf(node, key, matches);
  return declared.length > 0 ? declared : [node.additionalProperties ?? true];
}

/** What several objects declare for each field, by its name. */
export function fieldsByName(objects: readonly SchemaNode[]): Map<string, SchemaNode[]> {
  const fields = new Map<string, SchemaNode[]>();
  for (const [name, field] of objects.flatMap((object) => Object.entries(object.properties ?? {}))) {
    if (!fields.has(name)) fields.set(name, []);
    fields.get(name)?.push(field);
  }
  return fields;
}

/** The schemas without repeats. */
export function distinct(nodes: readonly SchemaNode[]): SchemaNode[] {
  return [...new Map(nodes.map((node) => [JSON.stringify(node), node])).values()];
}
