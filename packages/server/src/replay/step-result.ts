import { copyJson } from '../toolkit/copy-json.js';

/** The parts of a value that JSON wrote as null, under their keys: "NaN", "Infinity", "-Infinity" or "undefined". */
type NotNull = string | { readonly [key: string]: NotNull };

/** The result of a `once` step, as the journal keeps it. */
export interface StepResult {
  readonly value?: unknown;
  readonly notNull?: NotNull | undefined;
}

type Members = Record<string, unknown>;

/** Makes JSON of a step's result. */
export function storeResult(value: unknown): StepResult {
  const json = JSON.stringify({ value });
  const stored = JSON.parse(json);
  if (json.includes('null')) stored.notNull = findNotNull(stored.value, value);
  return stored;
}

/** A fresh copy of a step's result. */
export function readResult({ value, notNull }: StepResult): unknown {
  return putBack(copyJson(value), notNull);
}

function findNotNull(copy: unknown, original: unknown): NotNull | undefined {
  if (copy === null) return original === undefined || typeof original === 'number' ? String(original) : undefined;
  if (typeof copy !== 'object' || typeof Object(original).toJSON === 'function') return undefined;
  const found: [string, NotNull][] = [];
  for (const key in copy) {
    const notNull = findNotNull((copy as Members)[key], Object(original)[key]);
    if (notNull) found.push([key, notNull]);
  }
  return found.length > 0 ? Object.fromEntries(found) : undefined;
}

function putBack(copy: unknown, notNull: NotNull | undefined): unknown {
  if (typeof notNull === 'string') return notNull === 'undefined' ? undefined : Number(notNull);
  for (const key in notNull) (copy as Members)[key] = putBack((copy as Members)[key], notNull[key]);
  return copy;
}
