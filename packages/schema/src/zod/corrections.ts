import type { $ZodType, $ZodTypes } from 'zod/v4/core';
import type { SchemaNode } from '../json/node.js';
import { checksOf } from './parts.js';

/** zod checks these formats with code. Their patterns refuse some values that pass, or fail on long ones. */
const APPROXIMATED = new Set<unknown>(['ipv6', 'cidrv6', 'base64', 'base64url']);
/** A wildcard that is counted. Without the `u` flag an emoji counts as two characters, and for clients as one. */
const COUNTED_WILDCARD = /(?:\.|\\[DSW]|\[\^[^\]]*\])(?![*+])/;

/** Mends what zod exports for one schema in a way that would mislead a caller, or make a client refuse a result. */
export function correct(schema: $ZodTypes, json: SchemaNode, use: 'input' | 'output'): void {
  const { def } = schema._zod;
  // In zod this freezes the parsed value. In JSON Schema it tells callers not to send the field.
  if (def.type === 'readonly') delete json.readOnly;
  // zod's own merging of intersections forgets that a member is open, and leaves alone those with this keyword.
  if (def.type === 'intersection') json.required = [];
  if (def.type === 'string' && checksOf(schema).length > 0) correctString(schema, json, use);
  // A default such as a new id is different on every call.
  if (
    def.type === 'default' &&
    'default' in json &&
    JSON.stringify(json.default) !== JSON.stringify(def.defaultValue)
  ) {
    delete json.default;
  }
}

function correctString(schema: $ZodType, json: SchemaNode, use: 'input' | 'output'): void {
  const checks = checksOf(schema).map((check): { check: string; format?: string; pattern?: RegExp } => check._zod.def);
  const isMisread = ({ pattern, format }: (typeof checks)[number]) => {
    if (!pattern) return false;
    // A JSON Schema pattern has no flags.
    if (APPROXIMATED.has(format) || /[ims]/.test(pattern.flags)) return true;
    return use === 'output' && !pattern.unicode && COUNTED_WILDCARD.test(pattern.source.replace(/\\[\\.[]/g, '_'));
  };
  // As in `.min(3).trim()`, where the result need not pass the check that its input passed.
  const firstCheck = checks.findIndex(({ check }) => check !== 'overwrite');
  const isStale =
    use === 'output' && firstCheck >= 0 && checks.findLastIndex(({ check }) => check === 'overwrite') > firstCheck;
  if (isStale) for (const keyword of ['minLength', 'maxLength', 'format']) delete json[keyword];
  if (isStale || checks.some(isMisread)) {
    delete json.pattern;
    delete json.allOf;
  }
}
