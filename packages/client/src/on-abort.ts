const watchers = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

/**
 * Calls `listener` when the signal aborts, and returns the way to stop. All listeners of a signal share one of its own,
 * because Node warns of a leak from the eleventh on.
 */
export function onAbort(signal: AbortSignal, listener: (reason: unknown) => void): () => void {
  const listeners = watchers.get(signal) ?? watch(signal);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function watch(signal: AbortSignal): Set<(reason: unknown) => void> {
  const listeners = new Set<(reason: unknown) => void>();
  watchers.set(signal, listeners);
  signal.addEventListener('abort', () => {
    for (const listener of listeners) listener(signal.reason);
  });
  return listeners;
}

/** Runs `work` with a signal that follows all of `signals`, and rejects as soon as one aborts. */
export async function abortable<T>(
  signals: readonly (AbortSignal | undefined)[],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  for (const signal of signals) signal?.throwIfAborted();
  const controller = new AbortController();
  const stops = signals.map((signal) => signal && onAbort(signal, (reason) => controller.abort(reason)));
  try {
    return await new Promise<T>((resolve, reject) => {
      onAbort(controller.signal, reject);
      work(controller.signal).then(resolve, reject);
    });
  } finally {
    for (const stop of stops) stop?.();
  }
}
