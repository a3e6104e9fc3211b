import { branchesOf, fieldsByName, isObject, type SchemaNode, typeOf, typesOf, valuesOf } from '../json/node.js';
import { resolvePointer } from '../json/pointer.js';
import type { CompiledSchema } from '../schema.js';
import { spelledBoolean, spelledNumber } from './spelling.js';

/** Lets an input take numbers and booleans in their string form, which is the only form that a prompt's arguments have. */
export function readingStrings(input: CompiledSchema): CompiledSchema {
  const root: SchemaNode = input.json;
  const alternatives = new Map<string, SchemaNode[]>();
  for (const [name, fields] of fieldsByName(alternativesOf([root], root)))
    alternatives.set(name, alternativesOf(fields, root));
  const readField = ([name, sent]: [string, unknown]) => [
    name,
    typeof sent === 'string' ? read(sent, alternatives.get(name) ?? []) : sent,
  ];
  return {
    ...input,
    check: (value) => input.check(isObject(value) ? Object.fromEntries(Object.entries(value).map(readField)) : value),
  };
}

/** Some schemas, and those that they refer to or combine. */
function alternativesOf(start: readonly SchemaNode[], root: SchemaNode): SchemaNode[] {
  const nodes = new Set(start);
  for (const one of nodes) {
    const target = one.$ref === undefined ? undefined : resolvePointer(root, one.$ref);
    for (const next of [target ?? [], branchesOf(one) ?? [], one.allOf ?? []].flat()) nodes.add(next);
  }
  return [...nodes];
}

/** Text stays text wherever the field can take it as it is. */
function read(text: string, alternatives: readonly SchemaNode[]): unknown {
  const takesText = (node: SchemaNode) => valuesOf(node)?.includes(text) ?? typesOf(node).includes('string');
  if (alternatives.some(takesText)) return text;
  const types = alternatives.flatMap((node) => valuesOf(node)?.map(typeOf) ?? typesOf(node));
  const number = types.includes('number') || types.includes('integer') ? spelledNumber(text) : undefined;
  return number ?? (types.includes('boolean') ? spelledBoolean(text) : undefined) ?? text;
}
