import { type $ZodType, toJSONSchema } from 'zod/v4/core';
import type { SchemaNode } from '../json/node.js';
import { type Path, problemAt } from '../problems.js';
import { COMMON_FORMATS } from '../publish/portable.js';
import { type Publication, publish } from '../publish/publish.js';
import { SchemaError } from '../schema-error.js';
import { isDeterministic } from './author-code.js';
import { correct } from './corrections.js';
import { exportOrdinary } from './export-ordinary.js';
import { allPartsOf } from './parts.js';
import { assertSupportedVersion } from './version.js';

const INPUT: Publication = { use: 'input', formats: COMMON_FORMATS };
// Under the other formats, zod accepts values that a client's validator refuses, such as a URL with an umlaut.
const OUTPUT: Publication = { use: 'output', formats: new Set(['date', 'date-time', 'hostname', 'ipv4', 'uuid']) };

const ALTERNATIVES: Readonly<Record<string, string>> = {
  date: 'Use z.iso.datetime(), with .transform((text) => new Date(text)) on an input.',
  bigint: 'Use z.int(), or a string of digits.',
  map: 'Use z.record().',
  set: 'Use z.array().',
  file: 'Use base64File() from @plinth-mcp/registry.',
  undefined: 'Use .optional() or z.null().',
  void: 'Leave the schema out, or use z.null().',
  promise: 'Describe the value that the promise yields.',
  transform: 'Say what the transform yields with .pipe(), or transform the value in the handler.',
};

/** The JSON Schema of what callers send, and whether checking it runs none of the author's code. */
export function exportInput(schema: $ZodType): { json: SchemaNode; deterministic: boolean } {
  const ordinary = exportOrdinary(schema, INPUT);
  if (ordinary) return ordinary;
  const parts = allPartsOf(schema);
  parts.forEach(assertSupportedVersion);
  const { generated, fault } = convert(schema, 'input', INPUT);
  if (fault) throw fault;
  return { json: publish(generated, INPUT), deterministic: parts.every(isDeterministic) };
}

/**
 * The JSON Schema of a result. A codec's encoded side is the one that is meant for the wire, so a result that has
 * codecs is published, and has to be sent, `encoded`.
 */
export function exportOutput(schema: $ZodType): { json: SchemaNode; encoded: boolean } {
  const ordinary = exportOrdinary(schema, OUTPUT);
  if (ordinary) return { json: ordinary.json, encoded: false };
  allPartsOf(schema).forEach(assertSupportedVersion);
  const output = convert(schema, 'output', OUTPUT);
  const { generated, fault, oneWay } = output.hasCodec ? convert(schema, 'input', OUTPUT) : output;
  if (fault) throw fault;
  if (output.hasCodec && oneWay) {
    throw new SchemaError(
      problemAt(oneWay, 'a one-way transform cannot be part of a result that has codecs'),
      'Make it a z.codec() too, or transform the value in the handler.',
    );
  }
  return { json: publish(generated, OUTPUT), encoded: output.hasCodec };
}

interface Conversion {
  generated: SchemaNode;
  hasCodec: boolean;
  fault?: SchemaError;
  oneWay?: Path;
}

function convert(schema: $ZodType, io: 'input' | 'output', { use }: Publication): Conversion {
  const found: Conversion = { generated: {}, hasCodec: false };
  const refuse = (type: string, path: Path) => {
    const fix = ALTERNATIVES[type] ?? 'Describe the value as JSON carries it, and convert it with .transform().';
    found.fault ??= new SchemaError(problemAt(fieldOf(path), `this ${type} type has no JSON form`), fix);
  };
  try {
    found.generated = toJSONSchema(schema, {
      io,
      unrepresentable({ zodSchema, path }) {
        refuse(zodSchema._zod.def.type, path);
        return 'any';
      },
      override({ zodSchema, jsonSchema, path }) {
        const { def, traits } = zodSchema._zod;
        if (def.type === 'file' || def.type === 'promise') refuse(def.type, path);
        else if (traits.has('$ZodCodec')) found.hasCodec = true;
        else if (def.type === 'pipe' && [def.in, def.out].some(isTransform)) found.oneWay ??= fieldOf(path);
        correct(zodSchema, jsonSchema as SchemaNode, use);
      },
    }) as SchemaNode;
  } catch (cause) {
    const message = cause instanceof Error ? cause.message : String(cause);
    throw new SchemaError(`zod cannot export the schema: ${message}`, 'Change the part that zod names.', { cause });
  }
  return found;
}

function isTransform(schema: $ZodType): boolean {
  return schema._zod.def.type === 'transform';
}

/** Turns a path through a schema into the path of the field that it describes. */
function fieldOf(schemaPath: Path): Path {
  const field: PropertyKey[] = [];
  for (let index = 0; index < schemaPath.length; index++) {
    const step = schemaPath[index];
    if (step === 'properties' || step === 'prefixItems') field.push(schemaPath[++index] ?? '');
    else if (step === 'items' || step === 'additionalProperties') field.push('*');
  }
  return field;
}
