import type { CallToolResult, Result } from '@plinth-mcp/envelope';
import { deepFreeze, encodeJson } from '@plinth-mcp/envelope/unstable';
import { canonicalJson } from '../toolkit/canonical-json.js';
import type { EncodedResult } from './encoder.js';
import { jsonIn, jsonOf } from './json-of.js';

// Parsing this much takes less time than making an object with a getter.
const SHORT_JSON = 256;

/**
 * A result that cannot be changed in place, which would go unnoticed now that its JSON has been written. It shares no
 * object with the handler. Structured content is seldom read, so unless it is short it is parsed on first use.
 */
export function readOnlyResult({ result, structuredJson }: EncodedResult): Result {
  if (structuredJson === undefined) return frozenCopy(result);
  let parsed: unknown;
  const parse = () => (parsed ??= deepFreeze(JSON.parse(structuredJson)));
  const content = frozenCopy(result.content);
  const copy: Record<string, unknown> =
    structuredJson.length <= SHORT_JSON
      ? { content, structuredContent: parse() }
      : {
          content,
          get structuredContent() {
            return parse();
          },
        };
  if (result._meta) copy._meta = frozenCopy(result._meta);
  return Object.freeze(copy);
}

/** Where a copy of a tool's result has other structured content than the original, makes its JSON text say the same. */
export function withTextInStep(copy: Result, { structuredContent: original }: Result): Result {
  const { content, structuredContent } = copy as CallToolResult;
  if (original === undefined || structuredContent === undefined || !Array.isArray(content)) return copy;
  if (structuredContent === original) return copy;
  const text = jsonOf(structuredContent);
  const originalText = encodeJson(original);
  // A relayed result can have its JSON in another layout.
  const isOriginal = (written: unknown) =>
    written === originalText || canonicalJson(jsonIn(written) ?? null) === canonicalJson(original);
  return { ...copy, content: content.map((block) => (isOriginal(block?.text) ? { ...block, text } : block)) };
}

/** A copy that is frozen throughout. */
export function frozenCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy);
}
