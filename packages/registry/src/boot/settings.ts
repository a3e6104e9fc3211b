import { isJsonObject } from '@plinth-mcp/envelope';
import { LONGEST_TIMER } from '@plinth-mcp/envelope/unstable';
import type { Problem } from './problem.js';

/** The rule for one setting. Boot applies these to every definition, where zod would take a fifth of its time. */
export interface Setting {
  /** Completes the sentence "Make it …". */
  readonly mustBe: string;
  test(value: unknown): boolean;
  /** For an object of settings: the rule for each of them. */
  readonly members?: Readonly<Record<string, Setting>>;
  readonly required?: readonly PropertyKey[];
}

// What OAuth allows in a scope, which is also what can stand in a WWW-Authenticate header.
const SCOPE = /^[\x21\x23-\x5b\x5d-\x7e]+$/;

/** A setting that passes `test`. */
export function setting(mustBe: string, test: (value: never) => boolean): Setting {
  return { mustBe, test };
}

/** A list whose items all pass `test`. A wrong item is reported as a fault of the whole list. */
export function listOf(items: string, test: (item: never) => boolean): Setting {
  return setting(`a list of ${items}`, (list: never[]) => Array.isArray(list) && [...list].every(test));
}

/** One of a few strings. */
export function oneOf(...values: string[]): Setting {
  return setting(`"${values.join('" or "')}"`, (value) => values.includes(value));
}

/** An object of settings. It refuses unknown ones, so that a misspelt `guard` cannot leave a tool open. */
export function settingsOf<T>(members: Record<keyof T, Setting>, required: readonly NoInfer<keyof T>[] = []): Setting {
  return { ...anyObject, members, required };
}

/** A string. */
export const anyString: Setting = setting('a string', (value) => typeof value === 'string');

/** A boolean. */
export const flag: Setting = setting('a boolean', (value) => typeof value === 'boolean');

/** A function. */
export const callback: Setting = setting('a function', (value) => typeof value === 'function');

/** An object with any members. */
export const anyObject: Setting = setting('an object', isJsonObject);

/** A count, a size or a duration. */
export const amount: Setting = setting(
  `a whole number from 1 to ${LONGEST_TIMER}`,
  (value: number) => Number.isInteger(value) && value >= 1 && value <= LONGEST_TIMER,
);

/** The scopes of a server or a capability. */
export const scopeList: Setting = listOf(
  'scopes without spaces or quotes',
  (scope) => typeof scope === 'string' && SCOPE.test(scope),
);

/** The cache hint of a server or a resource. */
export const cacheHint: Setting = settingsOf({
  ttlMs: setting('a whole number, 0 or more', (value: number) => Number.isSafeInteger(value) && value >= 0),
  scope: oneOf('public', 'private'),
});

/** What is wrong with an object of settings, as problems of `culprit`. */
export function checkSettings(
  { members = {}, required }: Setting,
  settings: object,
  culprit: string,
  code: 'invalid-option' | 'invalid-definition',
  path = '',
): Problem[] {
  const problems: Problem[] = [];
  for (const name in members) {
    const rule = members[name] as Setting;
    const value: unknown = (settings as Record<string, unknown>)[name];
    if (value === undefined && !required?.includes(name)) continue;
    if (!rule.test(value)) {
      problems.push({ code, culprit, message: `has an invalid \`${path}${name}\``, fix: `Make it ${rule.mustBe}.` });
    } else if (rule.members) problems.push(...checkSettings(rule, value as object, culprit, code, `${path}${name}.`));
  }
  for (const name in settings) {
    if (Object.hasOwn(members, name)) continue;
    const isOption = code === 'invalid-option';
    const known = Object.keys(members).filter((member) => member !== 'kind');
    problems.push({
      code: isOption ? code : 'unknown-setting',
      culprit,
      message: `has the unknown ${isOption ? 'option' : 'setting'} \`${path}${name}\``,
      fix: `Use one of: ${known.join(', ')}.`,
    });
  }
  return problems;
}
