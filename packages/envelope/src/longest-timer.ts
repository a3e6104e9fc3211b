/** The longest delay that a timer takes. Beyond it, timers fire at once. */
export const LONGEST_TIMER: number = 2 ** 31 - 1;
