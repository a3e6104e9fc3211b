import { quietly } from '../quietly.js';
import { pauseError } from './pause.js';

/**
 * Holds the parts of a handler that wait for the next round. It unwinds them after a turn of the event loop, in which
 * the questions that are awaited together have all been asked.
 */
export class WaitingRoom {
  /** Whether the handler has been told. What it asks after that comes from a `catch`, and is not sent. */
  isUnwinding = false;
  readonly #request: { readonly abortReason: Error | undefined };
  #turn: Promise<never> | undefined;
  #reject: ((reason: Error) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(request: { readonly abortReason: Error | undefined }) {
    this.#request = request;
  }

  wait(): Promise<never> {
    // A handler that catches and asks again in a loop would otherwise go on after its request has ended.
    if (this.#isClosed || (this.isUnwinding && this.#request.abortReason)) return new Promise(() => {});
    this.#turn ??= quietly(
      new Promise<never>((_, reject) => {
        this.#reject = reject;
        this.#timer = setTimeout(() => this.#unwind());
      }),
    );
    return this.#turn;
  }

  /** Unwinds the parts that the handler has left behind. */
  close(): void {
    this.#isClosed = true;
    if (this.#turn) this.#unwind();
  }

  #unwind(): void {
    clearTimeout(this.#timer);
    this.isUnwinding = true;
    this.#turn = undefined;
    this.#reject?.(pauseError());
  }
}
