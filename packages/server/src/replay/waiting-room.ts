const ignore = () => {};

/** A promise whose rejection is never reported as unhandled, nor that of any promise chained to it. */
export class QuietPromise<T> extends Promise<T> {
  static of<T>(work: PromiseLike<T>): Promise<T> {
    return silenced(new QuietPromise<T>((resolve, reject) => work.then(resolve, reject)));
  }

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    return silenced(super.then(onValue, onError));
  }
}

function silenced<T>(promise: Promise<T>): Promise<T> {
  Promise.prototype.then.call(promise, undefined, ignore);
  return promise;
}

let pause: Error | undefined;

/**
 * Holds the parts of a handler that wait for the next round, and unwinds them by rejection so that `finally` blocks run.
 * It rejects one part per turn of the event loop and stops when the round closes: a part that the handler would have
 * awaited later has no one to catch its rejection.
 */
export class WaitingRoom {
  /** Whether the handler has been told. What it asks after that comes from a `catch`, and is not sent. */
  isUnwinding = false;
  readonly #waiting: ((reason: Error) => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  wait(): Promise<never> {
    return QuietPromise.of(
      new Promise<never>((_, reject) => {
        this.#waiting.push(reject);
        this.#schedule();
      }),
    );
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    if (this.#timer !== undefined || this.#isClosed || this.#waiting.length === 0) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.isUnwinding = true;
      pause ??= Object.freeze(new Error('The request is waiting for input; its handler will run again'));
      this.#waiting.shift()?.(pause);
      this.#schedule();
    });
  }
}
