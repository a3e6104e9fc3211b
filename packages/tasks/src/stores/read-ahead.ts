import type { Delivery } from './store.js';

const BRIEF_MS = 50;

/**
 * While tasks end about as quickly as they are fetched, fetches the next ones before they are asked for. Those that are
 * not asked for soon go back to the queue, so that none waits here behind a long task while another process is idle.
 */
export class ReadAhead {
  readonly #fetch: (count: number) => Promise<Delivery[]>;
  readonly #onError: (error: unknown) => void;
  readonly #spare: Delivery[] = [];
  #lastFullAt = Number.NEGATIVE_INFINITY;
  #pending: Promise<unknown> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(fetch: (count: number) => Promise<Delivery[]>, onError: (error: unknown) => void) {
    this.#fetch = fetch;
    this.#onError = onError;
  }

  /** Takes up to `count` deliveries. Calls must not overlap. */
  async take(count: number): Promise<Delivery[]> {
    const isBusy = performance.now() - this.#lastFullAt < BRIEF_MS;
    await this.#pending;
    clearTimeout(this.#timer);
    await this.#fill(count);
    const taken = this.#spare.splice(0, count);
    const isFull = taken.length === count;
    if (isFull) this.#lastFullAt = performance.now();
    this.#pending = this.#fill(isBusy && isFull ? count : 0)
      .catch(this.#onError)
      .then(() => {
        if (this.#spare.length > 0) this.#timer = setTimeout(() => this.#giveBack(), BRIEF_MS);
      });
    return taken;
  }

  /** Gives back what was not asked for. */
  async close(): Promise<void> {
    await this.#pending;
    clearTimeout(this.#timer);
    await this.#giveBack();
  }

  async #fill(count: number): Promise<void> {
    if (this.#spare.length < count) this.#spare.push(...(await this.#fetch(count - this.#spare.length)));
  }

  #giveBack(): Promise<unknown> {
    this.#pending = Promise.all(this.#spare.splice(0).map((spare) => spare.release().catch(this.#onError)));
    return this.#pending;
  }
}
