import { SchemaError } from '@plinth-mcp/schema';

/** A variable in a template's path or fragment, and the literal text that follows it. */
export interface Slot {
  readonly name: string;
  /** The codes of the characters that its value cannot hold unless they are encoded. */
  readonly stops: readonly number[];
  /** What divides the items of an exploded variable. */
  readonly separator: string | undefined;
  after: string;
}

/** A path or a fragment: literal text, then variables. */
export interface Pattern {
  prefix: string;
  readonly slots: Slot[];
}

/** A query parameter: a variable, or a value that the template fixes. */
export type Parameter =
  | { readonly key: string; readonly name: string; readonly required: boolean; readonly list: boolean }
  | { readonly key: string; readonly fixed: string };

/** An RFC 6570 template, divided as a URI is. */
export interface ParsedTemplate {
  readonly path: Pattern;
  /** The path without a final `{/list*}`, which is what an empty list expands to. */
  shortPath?: Pattern;
  query?: Parameter[];
  fragment?: Pattern;
  readonly variables: string[];
}

const SUPPORTED = 'Use {a}, {+a}, {#a}, {/a}, {.a}, {?a,b} or {&a}, with * after a name for a list.';

/** Percent-encodes spaces and other scripts, so that a URI matches whether or not its sender did. */
export function encodeRawText(text: string): string {
  return /[^!-~]/.test(text) ? text.replace(/[^!-~\p{Surrogate}]+/gu, encodeURI) : text;
}

/** Parses a URI template. Throws `SchemaError` if it is malformed or cannot be matched in just one way. */
export function parseTemplate(template: string): ParsedTemplate {
  const refuse = (cause: string, fix: string) => new SchemaError(`the URI template "${template}" ${cause}`, fix);
  if (/[{}]/.test(template.replace(/\{[^{}]*\}/g, ''))) throw refuse('has an unmatched brace', SUPPORTED);
  const variables: string[] = [];

  function expression(text: string): { operator: string; names: { name: string; list: boolean }[] } {
    const operator = /^[+#/.?&]/.exec(text)?.[0] ?? '';
    const names = text
      .slice(operator.length)
      .split(',')
      .map((variable) => {
        const name = variable.replace(/\*$/, '');
        if (!/^\w[\w.-]*$/.test(name) || name === '__proto__') throw refuse(`has the unsupported {${text}}`, SUPPORTED);
        if (variables.includes(name)) throw refuse(`uses "${name}" twice`, 'Give each variable its own name.');
        variables.push(name);
        return { name, list: name !== variable };
      });
    return { operator, names };
  }

  function pattern(text: string): Pattern {
    const result: Pattern = { prefix: '', slots: [] };
    const append = (literal: string) => {
      const last = result.slots.at(-1);
      if (last) last.after += literal;
      else result.prefix += literal;
    };
    for (const [index, piece] of text.split(/[{}]/).entries()) {
      if (index % 2 === 0) {
        append(encodeRawText(piece));
        continue;
      }
      const { operator, names } = expression(piece);
      if (operator === '?' || operator === '&')
        throw refuse(`has {${piece}} outside the query`, 'Begin the query with {?a}.');
      const leads = operator === '/' || operator === '.';
      const separator = leads ? operator : ',';
      for (const [position, { name, list }] of names.entries()) {
        if (leads || position > 0) append(separator);
        const previous = result.slots.at(-1);
        if (previous?.after === '' || (list && previous?.separator === separator && previous.after === separator)) {
          throw refuse(`is ambiguous: nothing tells where "${previous?.name}" ends`, 'Put text between the variables.');
        }
        const stops = operator === '+' || operator === '#' ? '' : list && operator === '/' ? '?#' : '/?#';
        const shared = names.length > 1 && !list && !leads ? ',' : '';
        const codes = Array.from(stops + shared, (character) => character.charCodeAt(0));
        result.slots.push({ name, stops: codes, separator: list ? separator : undefined, after: '' });
      }
    }
    return result;
  }

  function parameters(text: string): Parameter[] {
    return text.split(/(?=\{[?&])|(?<!\{)[?&]/).flatMap((piece): Parameter[] => {
      if (piece === '') return [];
      if (/^\{[?&][^}]*\}$/.test(piece)) {
        return expression(piece.slice(1, -1)).names.map((one) => ({ ...one, key: one.name, required: false }));
      }
      const [, key, variable, fixed = ''] = /^([^={}]+)(?:=(?:\{(\+?\w[^},*]*)\}|([^{}]*)))?$/.exec(piece) ?? [];
      if (key === undefined) throw refuse(`has the unsupported query "${piece}"`, 'End with {?a,b} or ?a={a}.');
      if (variable === undefined) return [{ key, fixed: encodeRawText(fixed) }];
      return expression(variable).names.map((one) => ({ ...one, key, required: true }));
    });
  }

  const [beforeFragment, fragment] = splitAt(template, /\{?#/);
  const [path, query] = splitAt(beforeFragment, /\{?\?/);
  if (path === '') throw refuse('has no path', 'Begin it with a scheme, as in docs://pages/{slug}.');
  const parsed: ParsedTemplate = { path: pattern(path), variables };
  if (/\{[/.][^},]+\*\}$/.test(path)) parsed.shortPath = withoutLastSlot(parsed.path);
  if (query !== undefined) parsed.query = parameters(query);
  if (fragment !== undefined) parsed.fragment = pattern(fragment.replace(/^#/, ''));
  return parsed;
}

function withoutLastSlot({ prefix, slots }: Pattern): Pattern {
  const last = slots.at(-2);
  if (!last) return { prefix: prefix.slice(0, -1), slots: [] };
  return { prefix, slots: [...slots.slice(0, -2), { ...last, after: last.after.slice(0, -1) }] };
}

function splitAt(text: string, start: RegExp): [string, string?] {
  const index = text.search(start);
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index)];
}
