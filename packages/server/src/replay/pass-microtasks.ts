// Enough for a value to pass through the promises of a few helpers and libraries.
const MICROTASKS = 50;

/** Lets code go on that waits for nothing but other promises. No timer or socket can fire meanwhile. */
export function passMicrotasks(): Promise<unknown> {
  let left = MICROTASKS;
  // Resolving with a thenable takes a microtask, as `await` does, but makes no promise for async hooks to follow.
  // biome-ignore lint/suspicious/noThenProperty: it is meant to be awaited
  const hop = { then: (resolve: (value: unknown) => void) => resolve(--left > 0 ? hop : undefined) };
  return Promise.resolve(hop);
}
