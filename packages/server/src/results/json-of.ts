import { encodeJson } from '@plinth-mcp/envelope/unstable';

const SIGN_OF_LOSS = /null|\{\}/;

/**
 * The JSON of a handler's data. Throws for what JSON would turn into nothing, `null` or `{}`. If `value` is a copy that
 * may have been through JSON already, `original` is what it was made from.
 */
export function jsonOf(value: unknown, original: unknown = value): string {
  const json: string | undefined = encodeJson(value);
  if (json === undefined) throw new TypeError('The handler returned a value that has no JSON form');
  const loss = SIGN_OF_LOSS.test(json) ? findLoss(value, original) : undefined;
  if (!loss) return json;
  const field = loss.path.length > 0 ? ` in "${loss.path.reverse().join('.')}"` : '';
  throw new TypeError(`The handler returned ${loss.what}${field}, which has no JSON form`);
}

/** The object or array that a block's text spells, if it is the JSON of one. */
export function jsonIn(text: unknown): object | undefined {
  if (typeof text !== 'string' || !/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The first part of a value that JSON cannot hold, with the path to it, innermost key first. */
function findLoss(value: unknown, original: unknown): { what: string; path: (string | number)[] } | undefined {
  if (value === null && original !== null) return findLoss(original, original);
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : { what: String(value), path: [] };
  if (typeof value !== 'object' || value === null) return undefined;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? { what: 'an invalid Date', path: [] } : undefined;
  if (hasToJson(value)) return undefined;

  const source = typeof original === 'object' && original !== null && !hasToJson(original) ? original : value;
  const keys = Array.isArray(value) ? value.keys() : Object.keys(value);
  for (const key of keys) {
    const loss = findLoss(value[key as never], source[key as never]);
    loss?.path.push(key);
    if (loss) return loss;
  }
  if (!Array.isArray(keys) || keys.length > 0) return undefined;
  const type = Object.prototype.toString.call(source).slice('[object '.length, -1);
  return type === 'Object' ? undefined : { what: `a ${type}`, path: [] };
}

function hasToJson(value: object): boolean {
  return typeof (value as { toJSON?: unknown }).toJSON === 'function';
}
