import type { Running } from './endpoint.js';

/** Requests that are under way, so that they can be counted and seen to their end. */
export class InFlight<Request extends Running = Running> {
  readonly #requests = new Set<Request>();
  readonly #waiting = new Set<() => void>();
  #isWindingDown = false;

  get size(): number {
    return this.#requests.size;
  }

  add(request: Request): void {
    this.#requests.add(request);
    if (this.#isWindingDown) request.windDown();
  }

  delete(request: Request): void {
    this.#requests.delete(request);
    if (this.#requests.size === 0) for (const wake of this.#waiting) wake();
  }

  [Symbol.iterator](): Iterator<Request> {
    return this.#requests.values();
  }

  /** Winds every request down, those to come included. */
  windDown(): void {
    this.#isWindingDown = true;
    for (const request of this.#requests) request.windDown();
  }

  /** Winds every request down and waits for them. Those still running after `ms` are cut off. */
  async drain(ms: number, cutOff = (request: Request): void => request.cancel()): Promise<void> {
    this.windDown();
    await this.emptied(ms);
    for (const request of this.#requests) cutOff(request);
  }

  /** Resolves once no request is left, or after `ms`. */
  async emptied(ms: number): Promise<void> {
    if (this.#requests.size === 0) return;
    await new Promise<void>((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.#waiting.add(wake);
    });
  }
}
