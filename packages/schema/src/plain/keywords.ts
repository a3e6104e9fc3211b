import { isObject, type SchemaNode, typesOf } from '../json/node.js';
import { BY_NAME, fieldAt, holdsSchemas, type Location } from '../json/walk.js';
import { problemAt } from '../problems.js';
import { SchemaError } from '../schema-error.js';
import { compilePattern } from '../values/patterns.js';

const TYPES = new Set(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']);
const LISTS = new Set(['allOf', 'anyOf', 'oneOf', 'prefixItems', 'enum']);

/** The keywords that compare a value, its length or its count with a number. */
export const BOUNDS: ReadonlySet<string> = new Set([
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'minLength', 'maxLength'],
  ...['minItems', 'maxItems', 'minProperties', 'maxProperties', 'minContains', 'maxContains'],
]);

type Fault = readonly [message: string, fix: string];

/** Finds at boot the keywords of one subschema that would fail a call, or misjudge its values. */
export function assertKeywords(node: SchemaNode, location: Location, asWritten: boolean): void {
  let fault: Fault | undefined;
  if ('~standard' in node && !Object.hasOwn(node, '$schema') && location.length > 0) {
    fault = [
      "a schema library's value is inside plain JSON Schema",
      'Write the whole schema with the library, such as z.object({ … }).',
    ];
  }
  for (const keyword in node) {
    if (node[keyword] === undefined) continue;
    fault ??= malformed(node, keyword) ?? (asWritten ? undefined : misspelt(node, keyword));
  }
  if (node.pattern !== undefined) fault ??= badPattern(node.pattern, asWritten);
  for (const pattern in node.patternProperties) fault ??= badPattern(pattern, asWritten);
  if (fault) throw new SchemaError(problemAt(fieldAt(location), fault[0]), fault[1]);
}

function malformed(node: SchemaNode, keyword: string): Fault | undefined {
  const value = node[keyword];
  if (keyword === 'type') {
    const unknown = typesOf(node).find((type) => !TYPES.has(type));
    if (unknown === undefined) return undefined;
    return [`${JSON.stringify(unknown)} is not a JSON type`, `Use one of ${[...TYPES].join(', ')}.`];
  }
  if (keyword === 'required' && !isListOfNames(value)) {
    return ['"required" is not a list of names', 'List the name in its object\'s "required".'];
  }
  if (keyword === 'dependentRequired' && !(isObject(value) && Object.values(value).every(isListOfNames))) {
    return ['"dependentRequired" does not hold lists of names', 'Give each of its keys a list of names.'];
  }
  if (LISTS.has(keyword) && !Array.isArray(value)) return [`"${keyword}" is not a list`, 'Make it a list.'];
  if (!holdsSchemas(keyword)) return undefined;
  if (BY_NAME.has(keyword) && !isObject(value)) return [`"${keyword}" is not an object`, 'Give its schemas by name.'];
  const isCollection = BY_NAME.has(keyword) || LISTS.has(keyword) || (keyword === 'items' && Array.isArray(value));
  const isSchema = (part: unknown) =>
    isObject(part) || typeof part === 'boolean' || (keyword === 'dependencies' && isListOfNames(part));
  if (isCollection ? Object.values(value as object).every(isSchema) : isSchema(value)) return undefined;
  return [
    `"${keyword}" holds something that is not a schema`,
    "Write a schema as an object, such as { type: 'string' }.",
  ];
}

/** The spellings of draft-04 and OpenAPI 3.0, which today's JSON Schema ignores. */
function misspelt(node: SchemaNode, keyword: string): Fault | undefined {
  const value = node[keyword];
  if (keyword === 'nullable' && value === true) {
    const types = JSON.stringify([...typesOf(node), 'null']);
    const spelling = node.type ? `type: ${types}` : 'anyOf: [{ … }, { type: "null" }]';
    return ['"nullable" is a keyword of OpenAPI 3.0, not of JSON Schema', `Write ${spelling}.`];
  }
  if (!BOUNDS.has(keyword) || typeof value === 'number') return undefined;
  const message = `"${keyword}" is ${JSON.stringify(value)}, not a number`;
  if (!keyword.startsWith('exclusive') || typeof value !== 'boolean') return [message, 'Make it a number.'];
  const bound = keyword.slice('exclusive'.length).toLowerCase();
  return [message, value ? `Write ${keyword}: ${node[bound] ?? 0}, and remove ${bound}.` : `Remove ${keyword}.`];
}

function badPattern(pattern: unknown, asWritten: boolean): Fault | undefined {
  const fix = 'Write, as a string, a regular expression that JavaScript accepts with the u flag.';
  if (typeof pattern !== 'string') return ['"pattern" is not a string', fix];
  try {
    if (asWritten) compilePattern(pattern);
    else new RegExp(pattern, 'u');
    return undefined;
  } catch (error) {
    return [`invalid pattern: ${(error as Error).message}`, fix];
  }
}

function isListOfNames(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === 'string');
}
