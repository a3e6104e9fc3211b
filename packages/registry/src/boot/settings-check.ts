import type { Capability } from '../definitions/capability.js';
import type { CacheHint } from '../definitions/resource.js';
import { culpritOf, type Problem } from './problem.js';

// What OAuth allows in a scope, which is also what can stand in a WWW-Authenticate header.
const SCOPE = /^[\x21\x23-\x5b\x5d-\x7e]+$/;
const PORTABLE_NAME = /^[A-Za-z0-9_-]{1,64}$/;
// Timers fire at once beyond this.
const LONGEST_TIMER = 2 ** 31 - 1;

/** A setting that is wrong, with what it must be instead. */
export type Fault = readonly [setting: string, mustBe: string];

/** The fault, if any, of a count, a size or a duration. */
export function amountFaults(setting: string, value: number | undefined): Fault[] {
  const isValid = value === undefined || (Number.isInteger(value) && value > 0 && value <= LONGEST_TIMER);
  return isValid ? [] : [[setting, `a whole number from 1 to ${LONGEST_TIMER}`]];
}

/** The faults of the settings that both servers and capabilities have. */
export function sharedFaults({ scopes = [], cache }: { scopes?: readonly string[]; cache?: CacheHint }): Fault[] {
  const faults: Fault[] = [];
  if (!scopes.every((scope) => SCOPE.test(scope))) faults.push(['scopes', 'a list of scopes without spaces or quotes']);
  const ttlMs = cache?.ttlMs ?? 0;
  if (!Number.isSafeInteger(ttlMs) || ttlMs < 0) faults.push(['cache.ttlMs', 'a whole number, 0 or more']);
  return faults;
}

/** Reports faults as problems of `culprit`. */
export function problemsOf(code: Problem['code'], culprit: string, faults: readonly Fault[]): Problem[] {
  return faults.map(([setting, mustBe]) => ({
    code,
    culprit,
    message: `has an invalid \`${setting}\``,
    fix: `Make it ${mustBe}.`,
  }));
}

/** What is wrong with a definition's plain settings. */
export function settingsProblems(capability: Capability): Problem[] {
  const faults = [...sharedFaults(capability), ...amountFaults('timeoutMs', capability.timeoutMs)];
  if (typeof capability.name !== 'string' || !capability.name) faults.push(['name', 'a string that is not empty']);
  if (capability.kind === 'resource' && !URL.canParse(capability.uri)) faults.push(['uri', 'a URI with a scheme']);
  return problemsOf('invalid-definition', culpritOf(capability), faults);
}

/** What works, but not with every client. */
export function settingsWarnings(capability: Capability): Problem[] {
  if (capability.kind !== 'tool' || PORTABLE_NAME.test(capability.name)) return [];
  return [
    {
      code: 'unportable-name',
      culprit: culpritOf(capability),
      message: 'has a name that some clients refuse',
      fix: 'Use at most 64 letters, digits, underscores and hyphens.',
    },
  ];
}
