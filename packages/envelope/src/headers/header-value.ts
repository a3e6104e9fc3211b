import { decodeBase64Text, encodeBase64Text } from '../base64.js';
import { ErrorCode, ProtocolError } from '../errors.js';
import { quote } from '../json.js';
import { VERSION_NOTICE } from '../protocol.js';

/** HTTP request headers, by lower-case name. */
export type HttpHeaders = Readonly<Record<string, string | undefined>>;

const PREFIX = '=?base64?';
const SUFFIX = '?=';
const NOT_PLAIN = /[^\t\x20-\x7e]/;

const isWrapped = (value: string) => value.startsWith(PREFIX) && value.endsWith(SUFFIX);

/** Writes text as the value of `Mcp-Name` or an `Mcp-Param-*` header. */
export function encodeHeaderValue(text: string): string {
  const isPlain = !NOT_PLAIN.test(text) && text === text.trim() && !isWrapped(text);
  return isPlain ? text : PREFIX + encodeBase64Text(text) + SUFFIX;
}

/** Reads a value that `encodeHeaderValue` wrote. Throws for a malformed one. */
export function decodeHeaderValue(name: string, value: string): string {
  if (NOT_PLAIN.test(value)) throw headerMismatch(`The ${name} header has characters that need ${PREFIX}…${SUFFIX}`);
  if (!isWrapped(value)) return value;
  const marksOverlap = value.length < PREFIX.length + SUFFIX.length;
  const text = marksOverlap ? undefined : decodeBase64Text(value.slice(PREFIX.length, -SUFFIX.length));
  if (text === undefined) throw headerMismatch(`The ${name} header is not padded base64 of UTF-8 text`);
  return text;
}

/** The error for a header that is missing or says something other than the body. */
export function disagreement(name: string, header: string | undefined, body: unknown): ProtocolError {
  if (header === undefined) return headerMismatch(`The ${name} header is missing. ${VERSION_NOTICE}`);
  const inBody = body === undefined ? 'no such value' : quote(typeof body === 'string' ? body : JSON.stringify(body));
  return headerMismatch(`The ${name} header says ${quote(header)}, but the body has ${inBody}. ${VERSION_NOTICE}`);
}

function headerMismatch(message: string): ProtocolError {
  return new ProtocolError(ErrorCode.HeaderMismatch, message);
}
