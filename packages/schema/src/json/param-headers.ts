import type { JsonSchema } from '../schema.js';
import { typesOf } from './node.js';
import { someSubschema, walkSchema } from './walk.js';

/** An argument that `x-mcp-header` mirrors into an HTTP header. */
export interface ParamHeader {
  readonly header: string;
  readonly path: readonly string[];
}

const ANNOTATION = 'x-mcp-header';
const TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const HEADER_TYPES = new Set(['string', 'integer', 'boolean']);

const isAnnotated = (schema: JsonSchema) => schema[ANNOTATION] !== undefined;

/** Finds the `x-mcp-header` annotations of an input schema. Throws a `TypeError` for one that the protocol forbids. */
export function findParamHeaders(inputSchema: JsonSchema): readonly ParamHeader[] {
  if (!someSubschema(inputSchema, isAnnotated)) return [];
  const found = new Map<string, ParamHeader>();
  walkSchema(inputSchema, (schema, location) => {
    const name = schema[ANNOTATION];
    if (name === undefined) return;
    const refuse = (rule: string) => new TypeError(`${ANNOTATION} ${JSON.stringify(name)} ${rule}`);
    if (location.length === 0 || location.some(({ keyword }) => keyword !== 'properties')) {
      throw refuse('must be on a property that is reached through "properties" alone');
    }
    if (typeof name !== 'string' || !TOKEN.test(name)) throw refuse('must be a valid HTTP header name');
    const types = typesOf(schema).filter((type) => type !== 'null');
    if (types.length === 0 || !types.every((type) => HEADER_TYPES.has(type))) {
      throw refuse('must be on a string, integer or boolean');
    }
    if (found.has(name.toLowerCase())) throw refuse('is used twice');
    found.set(name.toLowerCase(), { header: `Mcp-Param-${name}`, path: location.map((step) => String(step.name)) });
  });
  return [...found.values()];
}
