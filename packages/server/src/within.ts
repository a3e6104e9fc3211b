import type { MaybePromise } from '@plinth-mcp/envelope';

/** Settles as `work` does, or rejects after `ms` with an error that names `limit`. */
export async function within<T>(ms: number, limit: string, work: () => MaybePromise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`It took longer than ${ms} ms (${limit})`)), ms);
  });
  try {
    return await Promise.race([work(), deadline]);
  } finally {
    clearTimeout(timer);
  }
}
