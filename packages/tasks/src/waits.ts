/** Lets requests and timers in. Work on memory or PGlite never waits for I/O, and so would keep them out. */
export function nextTurn(): Promise<unknown> {
  return new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
}

/** Resolves after `ms` milliseconds. */
export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
