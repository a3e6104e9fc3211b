import { branchesOf, distinct, fieldsByName, type SchemaNode, valuesOf } from '../json/node.js';
import { SchemaError } from '../schema-error.js';
import { dereference } from './inline-references.js';

/** The error for an input whose root cannot hold named arguments. */
export function notAnObject(): SchemaError {
  return new SchemaError(
    'the root of the schema is not an object, but values are always sent by name',
    "Wrap it in an object, such as z.object({ value: … }) or { type: 'object', properties: { value: … } }.",
  );
}

/** Gives an input the plain object root that clients need: a union becomes one object with every branch's fields. */
export function flattenRoot(root: SchemaNode): SchemaNode {
  if (root.type === 'object' && !branchesOf(root)) return root;
  const objectsOf = (node: SchemaNode): SchemaNode[] => {
    const branch = dereference(node, root);
    return branchesOf(branch)?.flatMap(objectsOf) ?? [branch];
  };
  const objects = objectsOf(root);
  if (objects.length === 0 || objects.some((object) => object.type !== 'object')) throw notAnObject();

  const declarations = fieldsByName(objects);
  const names = [...declarations.keys()];
  const required = names.filter((name) => objects.every((object) => object.required?.includes(name)));
  const { anyOf, oneOf, description, ...beside } = root;
  const combinations = `Send one of these sets of fields: ${objects.map(summarise).join('; ')}`;
  return {
    ...beside,
    type: 'object',
    description: description ? `${description}\n${combinations}` : combinations,
    properties: Object.fromEntries([...declarations].map(([name, fields]) => [name, either(distinct(fields))])),
    ...(required.length > 0 && { required }),
    ...(objects.every((object) => object.additionalProperties === false) && { additionalProperties: false }),
  };
}

/** One schema for a field that several branches declare in their own ways. */
function either(fields: SchemaNode[]): SchemaNode {
  if (fields.length === 1) return fields[0] as SchemaNode;
  const descriptions = new Set(fields.flatMap((field) => field.description ?? []));
  const described = descriptions.size > 0 && { description: [...descriptions].join('\n') };
  const rest = distinct(fields.map(({ description, const: one, enum: many, default: fallback, ...others }) => others));
  const values = fields.map(valuesOf);
  if (rest.length === 1 && values.every(Boolean))
    return { ...rest[0], ...described, enum: [...new Set(values.flat())] };
  return rest.length === 1 && !values.some(Boolean) ? { ...rest[0], ...described } : { anyOf: fields };
}

/** Tells a model which fields go together, which the flat schema no longer can. */
function summarise(object: SchemaNode): string {
  const fields = Object.entries(object.properties ?? {}).map(([name, field]) => {
    const label = object.required?.includes(name) ? name : `${name}?`;
    return 'const' in field ? `${label}: ${JSON.stringify(field.const)}` : label;
  });
  return `{${fields.join(', ')}}${object.description ? ` (${object.description})` : ''}`;
}
