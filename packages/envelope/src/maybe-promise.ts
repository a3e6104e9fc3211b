/** A value that may need awaiting. */
export type MaybePromise<T> = T | PromiseLike<T>;

/** Whether a value needs awaiting. Query builders and other thenables count. */
export function isPromise<T>(value: MaybePromise<T>): value is PromiseLike<T> {
  if (typeof value !== 'object' && typeof value !== 'function') return false;
  return typeof (value as PromiseLike<T> | null)?.then === 'function';
}

/** Like `then`, but stays synchronous when it can, so that a request that never waits needs no promise or timer. */
export function after<T, U>(value: MaybePromise<T>, next: (value: T) => MaybePromise<U>): MaybePromise<U> {
  return isPromise(value) ? Promise.resolve(value).then(next) : next(value);
}

/** Like `after`, with a branch for when `work` throws or rejects. */
export function attempt<T, U>(
  work: () => MaybePromise<T>,
  onValue: (value: T) => MaybePromise<U>,
  onError: (error: unknown) => MaybePromise<U>,
): MaybePromise<U> {
  let value: MaybePromise<T>;
  try {
    value = work();
  } catch (error) {
    return onError(error);
  }
  return isPromise(value) ? Promise.resolve(value).then(onValue, onError) : onValue(value);
}
