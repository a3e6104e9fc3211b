import type { $ZodType } from 'zod/v4/core';
import { isObject } from './json/node.js';
import { expected, MAX_PROBLEMS, problemAt } from './problems.js';
import { flattenRoot } from './publish/flatten.js';
import { toForm } from './publish/form.js';
import type { CompiledSchema, OwnSchema, Schema, StandardSchema } from './schema.js';
import { SchemaError } from './schema-error.js';
import { standardInput, standardOutput } from './standard/standard.js';
import { readingStrings } from './values/prompt-input.js';
import { zodInput, zodOutput } from './zod/zod.js';

interface Compilers {
  readonly cache: WeakMap<Schema, CompiledSchema>;
  zod(schema: $ZodType): CompiledSchema;
  standard(schema: StandardSchema): CompiledSchema;
  own(schema: OwnSchema['~plinth']): CompiledSchema;
}

const NO_PARAMETERS: CompiledSchema = {
  json: { type: 'object', properties: {}, additionalProperties: false },
  deterministic: true,
  check(value) {
    if (!isObject(value)) return { problems: [expected('object', value)] };
    const keys = Object.keys(value).slice(0, MAX_PROBLEMS + 1);
    if (keys.length === 0) return { value };
    return { problems: keys.map((key) => problemAt([key], 'unknown field, expected no arguments')) };
  },
};

const flattened = (compiled: CompiledSchema) => ({ ...compiled, json: flattenRoot(compiled.json) });

const INPUT: Compilers = {
  cache: new WeakMap(),
  zod: (zod) => flattened(zodInput(zod)),
  standard: (standard) => flattened(standardInput(standard)),
  own: ({ input }) => input(),
};
const OUTPUT: Compilers = {
  cache: new WeakMap(),
  zod: zodOutput,
  standard: standardOutput,
  own: ({ output }) => output(),
};
const FORM: Compilers = {
  cache: new WeakMap(),
  zod: (zod) => toForm(zodInput(zod, 'refuse-later')),
  standard: (standard) => toForm(standardInput(standard)),
  own: ({ form }) => form(),
};

/** Compiles the schema of a tool's arguments. Throws `SchemaError` if it cannot be published. */
export function compileInput(schema: Schema | undefined): CompiledSchema {
  return schema === undefined ? NO_PARAMETERS : compileOnce(schema, INPUT);
}

/** Compiles the schema of a prompt's arguments, which also takes numbers and booleans in their string form. */
export function compilePromptInput(schema: Schema | undefined): CompiledSchema {
  return readingStrings(compileInput(schema));
}

/** Compiles the schema of a result; its check yields what to send. Throws `SchemaError` if it cannot be published. */
export function compileOutput(schema: Schema): CompiledSchema {
  return compileOnce(schema, OUTPUT);
}

/** Compiles the schema of an elicitation form. Throws `SchemaError` if a form cannot show it. */
export function compileForm(schema: Schema): CompiledSchema {
  return compileOnce(schema, FORM);
}

/** A schema that is published as `json` and enforced by `check` alone. */
export function customSchema(compiled: CompiledSchema): Schema {
  const given = () => compiled;
  return { '~plinth': { input: given, output: given, form: given } };
}

function compileOnce(schema: Schema, compilers: Compilers): CompiledSchema {
  let compiled = compilers.cache.get(schema);
  if (!compiled) {
    compiled = compileByKind(schema, compilers);
    compilers.cache.set(schema, compiled);
  }
  return compiled;
}

function compileByKind(schema: Schema, compilers: Compilers): CompiledSchema {
  if (isObject(schema) || typeof schema === 'function') {
    if ('_zod' in schema) return compilers.zod(schema as object as $ZodType);
    if ('~plinth' in schema) return compilers.own((schema as object as OwnSchema)['~plinth']);
    if ('~standard' in schema) return compilers.standard(schema as object as StandardSchema);
  }
  throw new SchemaError(
    'this is not a schema',
    'Wrap plain JSON Schema in jsonSchema({ … }) from @plinth-mcp/registry, and a set of zod fields in z.object({ … }).',
  );
}
