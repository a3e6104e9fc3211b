import type { SchemaNode } from '../json/node.js';
import { notAnObject } from '../publish/flatten.js';
import { toForm } from '../publish/form.js';
import { inlineReferences } from '../publish/inline-references.js';
import { withPortablePatterns } from '../publish/portable.js';
import type { CompiledSchema, JsonSchema, OwnSchema } from '../schema.js';
import { SchemaError } from '../schema-error.js';
import { guardLongText } from '../values/long-text.js';
import { matcher, type PatternEngine } from '../values/patterns.js';
import { inputCheck, outputCheck } from './checks.js';
import { assertKeywords } from './keywords.js';
import { normalize } from './normalize.js';
import { resolveReferences } from './references.js';
import { hasUnevaluated, type Library } from './validator.js';

/** What `jsonSchema` takes beside the schema. */
export interface JsonSchemaOptions {
  /**
   * For a schema that someone else wrote. Its objects are open unless they say otherwise, results are not stripped, and
   * the spellings of OpenAPI 3.0, such as `nullable`, are honoured rather than refused.
   */
  readonly asWritten?: boolean;
}

const DIALECT = /^https?:\/\/json-schema\.org\/(?:draft\/(2020-12|2019-09)|draft-07)\/schema#?$/;

let library: Library | undefined;
let loading: Promise<void> | undefined;

/**
 * Plain JSON Schema, for an `input`, an `output` or a form. An object that lists `properties` is closed unless it says
 * otherwise. `T` types the value; nothing checks that the two agree.
 *
 * @example
 * const input = jsonSchema<{ name: string }>({
 *   type: 'object',
 *   properties: { name: { type: 'string' } },
 *   required: ['name'],
 * });
 */
export function jsonSchema<T = unknown>(json: JsonSchema, { asWritten = false }: JsonSchemaOptions = {}): OwnSchema<T> {
  return {
    '~plinth': {
      input() {
        if (json.type !== 'object') throw notAnObject();
        return compile(json, inputCheck, asWritten);
      },
      output: () => compile(json, outputCheck, asWritten),
      form: () => toForm({ ...compile(json, inputCheck, asWritten), json: inlineReferences(read(json, asWritten)()) }),
    },
  };
}

/**
 * Compiles someone else's JSON Schema, as `jsonSchema(json, { asWritten: true })` does an input, with `regExp` as the
 * engine for its patterns. Throws `SchemaError` if it cannot be enforced.
 */
export function plainSchema(json: JsonSchema, regExp?: PatternEngine): CompiledSchema {
  return compile(json, inputCheck, true, regExp);
}

/** The validator loads in the background, so an app without plain JSON Schema neither loads nor bundles it. */
function compile(
  json: JsonSchema,
  makeCheck: typeof inputCheck,
  asWritten: boolean,
  regExp?: PatternEngine,
): CompiledSchema {
  const normalized = read(json, asWritten, regExp);
  loading ??= import('typebox/schema').then(({ Check, Compile }) => {
    library = { Check, Compile };
  });
  const loaded = loading;
  let ready: CompiledSchema['check'] | undefined;
  const check: CompiledSchema['check'] = (value) => {
    if (!library) return loaded.then(() => check(value));
    ready ??= guardLongText(makeCheck({ library, root: normalized(), matches: matcher(regExp), asWritten }));
    return ready(value);
  };
  return { json: withPortablePatterns(json), check, deterministic: true };
}

/** Throws for a schema that could not be enforced. Gives a function that normalises it, since that can wait. */
function read(json: JsonSchema, asWritten: boolean, regExp?: PatternEngine): () => SchemaNode {
  const dialect = json.$schema === undefined ? undefined : DIALECT.exec(String(json.$schema));
  if (dialect === null) {
    throw new SchemaError(
      `the dialect "${json.$schema}" is not supported`,
      'Write the schema in JSON Schema 2020-12, 2019-09 or draft-07. Without $schema it is read as 2020-12.',
    );
  }
  try {
    JSON.stringify(json);
  } catch (cause) {
    throw new SchemaError('the schema is not JSON', 'Write recursion with $ref, and use no bigint.', { cause });
  }
  let hasKeyPatterns = false;
  let tracksKeys = false;
  const targets = resolveReferences(json, (node, location) => {
    assertKeywords(node, location, asWritten);
    hasKeyPatterns ||= node.patternProperties !== undefined;
    tracksKeys ||= hasUnevaluated(node);
  });
  // Only TypeBox's own `patternProperties`, which runs on JavaScript's engine, tells it which keys were evaluated.
  if (regExp && hasKeyPatterns && tracksKeys) {
    throw new SchemaError(
      'patternProperties cannot be combined with unevaluatedProperties or unevaluatedItems here',
      'Use additionalProperties and items instead.',
    );
  }
  return () => normalize(json, targets, dialect !== undefined && dialect[1] === undefined);
}
