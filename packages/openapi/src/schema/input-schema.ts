import type { JsonSchema } from '@plinth-mcp/registry';
import type { Parameter } from '../document/inputs.js';
import { describe, type Keywords } from './keywords.js';
import type { Publisher } from './publish.js';
import type { Schemas } from './schemas.js';

/** An argument of a tool. */
export interface Argument {
  readonly name: string;
  readonly required: boolean;
  readonly description: string | undefined;
  readonly keywords: Keywords;
}

/** The schema of a tool with these arguments. */
export function inputSchemaOf(list: readonly Argument[], publisher: Publisher): JsonSchema {
  const properties: Record<string, JsonSchema> = {};
  const $defs = {};
  for (const { name, description, keywords } of list) {
    const { json, $defs: own } = publisher.publish(keywords);
    properties[name] = description
      ? { ...json, description: joinDescriptions(describe(description), json.description) }
      : json;
    Object.assign($defs, own);
  }
  const required = list.filter((one) => one.required).map(({ name }) => name);
  return {
    type: 'object',
    properties,
    ...(required.length > 0 && { required }),
    additionalProperties: false,
    ...(Object.keys($defs).length > 0 && { $defs }),
  };
}

function joinDescriptions(outer: string, inner: unknown): string {
  if (typeof inner !== 'string') return outer;
  return inner.startsWith(outer) ? inner : `${outer}\n${inner}`;
}

/** A parameter's schema, narrowed to the values that its style can write. */
export function parameterSchema(parameter: Parameter, schemas: Schemas): Keywords {
  const keywords = schemas.read(parameter.schema);
  const { type, properties, additionalProperties, patternProperties, anyOf } = keywords;
  const addsParameters = parameter.explode && parameter.style !== 'deepObject' && parameter.style !== 'json';
  if (addsParameters && properties && !(additionalProperties ?? patternProperties ?? anyOf)) {
    return { ...keywords, additionalProperties: false };
  }
  // Null and an empty list are written as nothing, which would leave out a parameter that is required.
  if (!parameter.required || parameter.style === 'json' || !type) return keywords;
  if (type.includes('array') && !keywords.minItems) return { ...keywords, minItems: 1 };
  return type.length > 1 && type.includes('null')
    ? { ...keywords, type: type.filter((one) => one !== 'null') }
    : keywords;
}
