import { quietly } from '../quietly.js';
import { pauseError } from './pause.js';

// A handler that catches this often is in a loop that asks until it has an answer, and would never settle.
const MOST_CATCHES = 10_000;

/** What a waiting room needs of its request. */
export interface Waiting {
  readonly abortReason: Error | undefined;
  /** Ends the round without its handler, which stays suspended. */
  readonly abandonHandler: (() => void) | undefined;
}

/**
 * Holds the parts of a handler that wait for the next round. It unwinds them after a turn of the event loop, in which
 * the questions that are awaited together have all been asked.
 */
export class WaitingRoom {
  /** Whether the handler has been told. What it asks after that comes from a `catch`, and is not sent. */
  isUnwinding = false;
  readonly #request: Waiting;
  #pause: Promise<never> | undefined;
  #unwind: (() => void) | undefined;
  #catches = 0;

  constructor(request: Waiting) {
    this.#request = request;
  }

  wait(): Promise<never> {
    if (this.isUnwinding && (++this.#catches > MOST_CATCHES || this.#request.abortReason)) {
      this.#request.abandonHandler?.();
      return new Promise(() => {});
    }
    this.#pause ??= quietly(
      new Promise<never>((_, reject) => {
        const timer = setTimeout(() => this.unwind());
        this.#unwind = () => {
          clearTimeout(timer);
          reject(pauseError());
        };
      }),
    );
    return this.#pause;
  }

  /** Tells the parts that wait now. */
  unwind(): void {
    this.isUnwinding = true;
    this.#unwind?.();
  }
}
