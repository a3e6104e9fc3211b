import { matchPattern } from './match-pattern.js';
import { encodeRawText, type Parameter, type ParsedTemplate, type Pattern, parseTemplate } from './parse-template.js';
import { UriError } from './uri-error.js';
import type { VariableValues } from './variables.js';

/** A URI template that is ready to match. */
export interface UriTemplate {
  readonly source: string;
  readonly parsed: ParsedTemplate;
  readonly variables: readonly string[];
  /** The decoded variables of a URI that matches. Throws `UriError` if one of them is malformed or unsafe. */
  match(uri: string): VariableValues | undefined;
}

type Values = Record<string, string | string[]>;

const PARENT_SEGMENT = /(?:^|[/\\])\.\.(?:$|[/\\])/;

/** Compiles an RFC 6570 template. Throws `SchemaError` if it is malformed, unsupported or ambiguous. */
export function compileTemplate(template: string): UriTemplate {
  const parsed = parseTemplate(template);
  const { path, shortPath, query, fragment, variables } = parsed;

  function match(uri: string): VariableValues | undefined {
    let rest = encodeRawText(uri);
    let fragmentText = '';
    let queryText = '';
    if (fragment || query) [rest, fragmentText] = cut(rest, '#');
    if (query) [rest, queryText] = cut(rest, '?');

    const inPath = matchPattern(path, rest) ?? (shortPath && matchPattern(shortPath, rest));
    if (!inPath) return undefined;
    const inFragment = fragment && matchPattern(fragment, fragmentText);
    if (fragment ? !inFragment : fragmentText !== '') return undefined;
    const inQuery = query && matchQuery(query, queryText);
    if (query && !inQuery) return undefined;

    const values: Values = {};
    decodePattern(path, inPath, values);
    if (query && inQuery) decodeQuery(query, inQuery, values);
    if (fragment && inFragment) decodePattern(fragment, inFragment, values);
    return values;
  }

  return { source: template, parsed, variables, match };
}

function cut(text: string, mark: string): [string, string] {
  const index = text.indexOf(mark);
  return index < 0 ? [text, ''] : [text.slice(0, index), text.slice(index + 1)];
}

/** The undecoded values of each parameter, in whatever order they came. Other parameters are ignored. */
function matchQuery(parameters: readonly Parameter[], text: string): string[][] | undefined {
  const pairs = text.split('&').map((pair) => cut(pair, '='));
  const found: string[][] = [];
  for (const parameter of parameters) {
    const sent = pairs.filter(([key]) => key === parameter.key).map(([, value]) => value);
    if ('fixed' in parameter ? !sent.includes(parameter.fixed) : parameter.required && sent.length === 0) {
      return undefined;
    }
    found.push(sent);
  }
  return found;
}

function decodeQuery(parameters: readonly Parameter[], found: string[][], values: Values): void {
  for (const [index, parameter] of parameters.entries()) {
    const sent = found[index] ?? [];
    if ('fixed' in parameter || sent.length === 0) continue;
    const decoded = sent.map((text) => decode(parameter.name, text));
    if (!parameter.list && new Set(decoded).size > 1) {
      throw new UriError(`The URI gives "${parameter.key}" more than one value`);
    }
    values[parameter.name] = parameter.list ? decoded : (decoded[0] as string);
  }
}

function decodePattern({ slots }: Pattern, found: string[], values: Values): void {
  let index = 0;
  for (const { name, separator } of slots) {
    const text = found[index++];
    if (text === undefined) values[name] = [];
    else
      values[name] = separator ? text.split(separator).map((item) => decodePath(name, item)) : decodePath(name, text);
  }
}

function decodePath(name: string, text: string): string {
  const value = decode(name, text);
  if (value.includes('\0')) throw new UriError(`The URI's "${name}" contains a NUL character`);
  if (value.includes('..') && PARENT_SEGMENT.test(value))
    throw new UriError(`The URI's "${name}" contains a ".." segment`);
  return value;
}

function decode(name: string, text: string): string {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    throw new UriError(`The URI's "${name}" has a broken percent escape; encode text as UTF-8, and "%" as %25`);
  }
}
