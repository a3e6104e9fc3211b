import { isJsonObject, type JsonObject, quote } from '@plinth-mcp/envelope';
import type { OutboundRequest } from '@plinth-mcp/outbound';
import { ToolError } from '@plinth-mcp/registry';
import type { Parameter } from '../document/inputs.js';
import type { Operation } from '../options.js';
import { nextPagePairs } from '../reply/next-page.js';
import { writeJson } from '../schema/long-integers.js';
import type { Signature } from '../signature.js';
import type { Base } from './base-url.js';
import { withFixedFields } from './fixed-fields.js';
import { pathWriter } from './path.js';
import { encode, joined, type Pair, pairs, queryOf } from './styles.js';

/** What the server's author supplies for one call. */
export interface Supplied {
  readonly base: Base;
  /** With names in lower case. A name without a value is not sent, and the model cannot set it either. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly query: Readonly<Record<string, string | undefined>>;
  readonly fixed: Readonly<Record<string, unknown>>;
}

/** Makes the request for a tool's arguments. */
export type RequestWriter = (args: JsonObject, supplied: Supplied, trace: object) => OutboundRequest;

// Some APIs, GitHub's among them, refuse a request that names no client.
const USER_AGENT = 'plinth-openapi';

/** Prepares to write the requests of one operation. */
export function requestWriter(operation: Operation, signature: Signature, all: readonly Operation[]): RequestWriter {
  const { parameters, names, body, accept } = signature;
  const pathOf = pathWriter(operation, parameters, all);
  const outsidePath = parameters.filter((parameter) => parameter.in !== 'path');

  return (args, supplied, trace) => {
    function valueFor(parameter: Parameter): unknown {
      const name = names.get(parameter);
      if (name === undefined) return supplied.fixed[signature.fixed.get(parameter) ?? ''];
      return Object.hasOwn(args, name) ? args[name] : undefined;
    }
    const headers: Record<string, string> = { accept, 'user-agent': USER_AGENT, ...trace };
    const query: Pair[] = [];
    const cookies: Pair[] = [];
    let whole = '';
    for (const parameter of outsidePath) {
      const value = valueFor(parameter);
      if (value === undefined || (value === null && parameter.style !== 'json')) continue;
      if (parameter.in === 'header' && Object.hasOwn(supplied.headers, parameter.name.toLowerCase())) continue;
      if (parameter.in === 'header') headers[parameter.name.toLowerCase()] = headerOf(parameter, value);
      else if (parameter.in === 'querystring' && parameter.style === 'json') whole = encode(writeJson(value));
      else (parameter.in === 'cookie' ? cookies : query).push(...ownPairs(parameter, value, signature, supplied));
    }
    if (signature.hasNextPage)
      query.push(...nextPagePairs(args.nextPage, (name) => isTaken(name, signature, supplied)));
    for (const [name, value] of Object.entries(supplied.query))
      if (value !== undefined) query.push([name, encode(value)]);

    const content = body && withFixedFields(args.body, signature.fields, supplied.fixed);
    const written = content === undefined ? undefined : body?.write(content);
    if (written) headers['content-type'] = written.type;
    for (const [name, value] of Object.entries(supplied.headers)) if (value !== undefined) headers[name] = value;
    if (cookies.length > 0) headers.cookie = cookieOf(cookies, supplied.headers.cookie);

    const path = supplied.base.path + pathOf(valueFor);
    const search = [supplied.base.query, whole, queryOf(query)].filter(Boolean).join('&');
    return {
      origin: supplied.base.origin,
      path: search ? `${path}${path.includes('?') ? '&' : '?'}${search}` : path,
      method: operation.method,
      headers,
      body: written?.content,
    };
  };
}

function headerOf(parameter: Parameter, value: unknown): string {
  const written = joined(parameter, value, String);
  const text = parameter.style === 'json' ? written.replace(/[^ -~]/g, unicodeEscape) : written;
  if (/^[\t -~]*$/.test(text)) return text;
  throw new ToolError(`${quote(parameter.name)} is sent as a header, and can hold only printable ASCII`);
}

const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The keys of an exploded object become parameters, and must not be those of another. */
function ownPairs(parameter: Parameter, value: unknown, signature: Signature, supplied: Supplied): Pair[] {
  if (parameter.in === 'query' && Object.hasOwn(supplied.query, parameter.name)) return [];
  const written = pairs(parameter, value, parameter.style === 'cookie' ? cookieText : undefined);
  if (!isJsonObject(value) || parameter.style === 'deepObject' || parameter.name.endsWith('[]')) return written;
  const stray = written.find(([name]) => name !== parameter.name && isTaken(name, signature, supplied));
  if (stray) throw new ToolError(`${quote(parameter.name)} cannot hold ${quote(stray[0])}, which is another parameter`);
  return written;
}

/** Servers differ in which spellings they take for one name: `Tenant`, `tenant[]` and ` tenant` may all be `tenant`. */
function isTaken(name: string, { parameters, credentials }: Signature, { query, base }: Supplied): boolean {
  const others = [...parameters.map((one) => one.name), ...credentials, ...Object.keys(query), '_method'];
  const plain = (text: string) =>
    text
      .toLowerCase()
      .trim()
      .replace(/\[\d*\]$/, '')
      .replace(/[. ]/g, '_');
  const own = plain(name);
  const inBase = [...new URLSearchParams(base.query).keys()];
  return [...others, ...inBase].map(plain).some((other) => own === other || own.startsWith(`${other}[`));
}

const cookieText = (text: string) => text.replace(/[^!#-+\--:<-[\]-~]+/g, encode);

function cookieOf(cookies: readonly Pair[], supplied: string | undefined): string {
  const own = supplied?.split(/;\s*/) ?? [];
  const added = cookies.filter(([name]) => !own.some((cookie) => cookie.startsWith(`${name}=`)));
  return [...own, ...added.map(([name, value]) => `${cookieText(name).replaceAll('=', '%3D')}=${value}`)].join('; ');
}
