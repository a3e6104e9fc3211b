const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Checks a setting, so that one read from a missing or mistyped variable cannot turn a protection off. */
export function positiveInteger(setting: string, value: number, most: number = LONGEST_TIMER_MS): number {
  if (Number.isInteger(value) && value > 0 && value <= most) return value;
  throw new TypeError(`${setting} takes a whole number from 1 to ${most}, not ${value}`);
}
