import type { StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { stock } from '../peer-setup.js';

type Convert = StandardSchemaWithJSON['~standard']['jsonSchema']['input'];

function once(convert: Convert): Convert {
  let converted: ReturnType<Convert> | undefined;
  return (options) => {
    converted ??= convert(options);
    return converted;
  };
}

/** The SDK asks for the JSON Schema on every request. This gives it the same zod validation, converted only once. */
export function hoist<In, Out>(schema: StandardSchemaWithJSON<In, Out>): StandardSchemaWithJSON<In, Out> {
  if (stock) return schema;
  const { version, vendor, validate, jsonSchema } = schema['~standard'];
  const remembered = { input: once(jsonSchema.input), output: once(jsonSchema.output) };
  return { '~standard': { version, vendor, validate, jsonSchema: remembered } };
}
