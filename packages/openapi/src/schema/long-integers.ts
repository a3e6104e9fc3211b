import { randomUUID } from 'node:crypto';
import type { JsonSchema } from '@plinth-mcp/registry';
import { resolveReference } from '@plinth-mcp/schema';
import { listOf, type Node, nodeOf } from '../document/node.js';

/** A whole number that may be too long for JavaScript, and so travels between the model and the tool as a string. */
export const LONG_INTEGER: RegExp = /^-?[1-9][0-9]{15,}$/;

const LONG_NUMBER = /([:,[]\s*)(-?[1-9]\d{15,}(?:\.\d+)?)(?=\s*[,\]}])/g;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/sy;

/** Puts quotes around the numbers in a JSON object or list that parsing would change. Broken JSON stays broken. */
export function quoteLongIntegers(json: string): string {
  let nextQuote = json.indexOf('"');
  let stringEnd = 0;
  function isInString(index: number): boolean {
    while (nextQuote !== -1 && nextQuote < index) {
      STRING.lastIndex = nextQuote;
      STRING.test(json);
      stringEnd = STRING.lastIndex;
      nextQuote = json.indexOf('"', stringEnd);
    }
    return index < stringEnd;
  }
  return json.replace(LONG_NUMBER, (whole, before: string, number: string, index: number) =>
    Math.abs(Number(number)) > Number.MAX_SAFE_INTEGER && !isInString(index) ? `${before}"${number}"` : whole,
  );
}

/** Copies a value, with `replace` applied to each long string of digits that `root` takes for a number. */
export function mapLongIntegers(value: unknown, root: JsonSchema, replace: (digits: string) => unknown): unknown {
  function applying(schemas: readonly unknown[]): Node[] {
    const all = new Set(schemas.filter(Boolean).map(nodeOf));
    for (const { $ref, anyOf, allOf } of all) {
      const target = typeof $ref === 'string' ? [resolveReference(root, $ref)] : [];
      for (const part of [...target, ...listOf(anyOf), ...listOf(allOf)]) all.add(nodeOf(part));
    }
    return [...all];
  }

  function map(member: unknown, schemas: readonly unknown[]): unknown {
    if (typeof member === 'string' ? !LONG_INTEGER.test(member) : typeof member !== 'object' || !member) return member;
    const all = applying(schemas);
    if (typeof member === 'string') return all.some(takesNumber) && !all.some(takesText) ? replace(member) : member;
    if (Array.isArray(member)) {
      return member.map((item, index) =>
        map(
          item,
          all.map((one) => listOf(one.prefixItems)[index] ?? one.items),
        ),
      );
    }
    const fields = Object.entries(member as Node).map(([name, field]) => [
      name,
      map(
        field,
        all.map((one) => nodeOf(one.properties)[name] ?? one.additionalProperties),
      ),
    ]);
    return Object.fromEntries(fields);
  }
  return hasLongInteger(value) ? map(value, [root]) : value;
}

/** `JSON.stringify`, with bigints as numbers. */
export function writeJson(value: unknown): string {
  if (!hasLongInteger(value)) return JSON.stringify(value);
  const mark = randomUUID();
  const json = JSON.stringify(value, (_, member) => (typeof member === 'bigint' ? mark + member : member));
  return json.replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1');
}

function hasLongInteger(value: unknown): boolean {
  if (typeof value === 'string') return value.length > 15 && LONG_INTEGER.test(value);
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint';
  return Object.values(value).some(hasLongInteger);
}

const takesNumber = ({ type }: Node) => [type].flat().some((one) => one === 'integer' || one === 'number');
const takesText = ({ type, pattern }: Node) => [type].flat().includes('string') && pattern !== LONG_INTEGER.source;
