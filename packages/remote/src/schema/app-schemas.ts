import type { JsonSchema } from '@plinth-mcp/registry';
import { type Checked, plainSchema } from '@plinth-mcp/schema';
import { AppFailure } from '../app-failure.js';
import { Patterns } from './patterns.js';
import { type Account, TimeBudget } from './time-budget.js';
import { vetSchema } from './vet.js';

const MAX_VALUES = 100_000;
// Without these keywords, a check's work is at most the value's size times that of the schema and its patterns.
const OPEN_ENDED = /"(patternProperties|format|\$ref)"/;
const SMALL_WORK = 200_000;
// An instruction of a compiled pattern, against a character of a schema.
const PATTERN_COST = 10;
const LEAST_VALUE_SIZE = 100;

type Check = (value: unknown, account: Account, size: number) => Checked;

/** Resolves once checks no longer wait for the validator to load, which would take them out of their time limit. */
export async function loadValidator(): Promise<void> {
  await plainSchema({}).check(null);
}

/** About how many bytes a value has as JSON. */
export function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** The schemas of one app, which share its limits. */
export class AppSchemas {
  readonly budget: TimeBudget;
  readonly #patterns = new Patterns();
  readonly #checks = new Map<JsonSchema, Check>();
  readonly #published = new Map<JsonSchema, JsonSchema>();
  #values = 0;

  constructor(checkMs: number) {
    this.budget = new TimeBudget(checkMs);
  }

  /** Throws for a schema that is unsound or too costly. */
  add(json: JsonSchema): void {
    this.#values += vetSchema(json, this.#patterns);
    if (this.#values > MAX_VALUES) throw new Error(`the app's schemas have more than ${MAX_VALUES} values in all`);
    const { check, json: published } = plainSchema(json, (pattern) => this.#patterns.get(pattern));
    this.#published.set(json, published);
    const text = JSON.stringify(json);
    const patternsSize = (text.split('"pattern"').length - 1) * this.#patterns.largestSize * PATTERN_COST;
    const smallSize = OPEN_ENDED.test(text) ? 0 : SMALL_WORK / (text.length + patternsSize);
    this.#checks.set(json, (value, account, size) => {
      const isQuick = Math.max(size, LEAST_VALUE_SIZE) <= smallSize;
      try {
        return this.budget.run(() => check(value) as Checked, account, size, isQuick);
      } catch (cause) {
        throw cause instanceof AppFailure ? cause : new AppFailure('has a schema that cannot be applied', { cause });
      }
    });
  }

  /** What clients are shown of a schema that was added. */
  published(json: JsonSchema): JsonSchema {
    return this.#published.get(json) as JsonSchema;
  }

  /** Checks a value against a schema that was added. Throws an `AppFailure` if there can be no verdict. */
  check(json: JsonSchema, value: unknown, account: Account, size: number = sizeOf(value)): Checked {
    return (this.#checks.get(json) as Check)(value, account, size);
  }
}
