/** The longest wait that a timer can hold. */
export const MAX_TIMER_MS: number = 2 ** 31 - 1;

/** Throws unless a setting is absent or a whole number in range. */
export function wholeNumber(name: string, value: number | undefined, min: number, max: number = MAX_TIMER_MS): void {
  if (value === undefined || (Number.isInteger(value) && value >= min && value <= max)) return;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}`);
}
