import type { Running } from './endpoint.js';

interface Link<Request> {
  readonly request: Request;
  older: Link<Request> | undefined;
  newer: Link<Request> | undefined;
}

/**
 * Requests that are under way, so that they can be counted and seen to their end. It is a linked list because a `Set`
 * that changes with every request keeps finished ones alive through its old tables, until a full garbage collection.
 */
export class InFlight<Request extends Running = Running> {
  #newest: Link<Request> | undefined;
  #size = 0;
  readonly #waiting = new Set<() => void>();
  #isWindingDown = false;

  get size(): number {
    return this.#size;
  }

  /** Returns the function that takes the request out again. Call it once. */
  add(request: Request): () => void {
    const link: Link<Request> = { request, older: this.#newest, newer: undefined };
    if (this.#newest) this.#newest.newer = link;
    this.#newest = link;
    this.#size++;
    if (this.#isWindingDown) request.windDown();
    return () => this.#remove(link);
  }

  /** The requests as they are now, oldest first. */
  all(): Request[] {
    const requests: Request[] = [];
    for (let link = this.#newest; link; link = link.older) requests.push(link.request);
    return requests.reverse();
  }

  /** Winds every request down, those to come included. */
  windDown(): void {
    this.#isWindingDown = true;
    for (const request of this.all()) request.windDown();
  }

  /** Winds every request down and waits for them. Those still running after `ms` are cut off. */
  async drain(ms: number, cutOff = (request: Request): void => request.cancel()): Promise<void> {
    this.windDown();
    await this.emptied(ms);
    for (const request of this.all()) cutOff(request);
  }

  /** Resolves once no request is left, or after `ms`. */
  async emptied(ms: number): Promise<void> {
    if (this.#size === 0) return;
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

  #remove(link: Link<Request>): void {
    const { older, newer } = link;
    if (older) older.newer = newer;
    if (newer) newer.older = older;
    else this.#newest = older;
    link.older = link.newer = undefined;
    if (--this.#size === 0) for (const wake of this.#waiting) wake();
  }
}
