import { passMicrotasks } from './pass-microtasks.js';

/**
 * Lets remembered steps finish in the order in which they did when they ran. They would otherwise all finish at once,
 * and `Promise.race` would get another winner than it had before the question.
 */
export class ReplayQueue {
  /** Present while steps are waiting, and for as long after that as the handler may take to reach the next. */
  draining: Promise<void> | undefined;
  /** The first to finish comes last. */
  readonly #waiting: { readonly order: number; readonly finish: () => void }[] = [];
  #isSorted = true;
  #lastOrder = 0;

  /** The place of a step that is finishing for the first time. */
  nextOrder(): number {
    return ++this.#lastOrder;
  }

  /** Resolves once the steps before this place have finished, as far as the handler has reached them. */
  turnOf(order: number): Promise<void> {
    this.#lastOrder = Math.max(this.#lastOrder, order);
    this.#isSorted = false;
    this.draining ??= this.#drain();
    return new Promise((finish) => this.#waiting.push({ order, finish }));
  }

  async #drain(): Promise<void> {
    await passMicrotasks();
    while (this.#waiting.length > 0) {
      if (!this.#isSorted) this.#waiting.sort((a, b) => b.order - a.order);
      this.#isSorted = true;
      this.#waiting.pop()?.finish();
      await passMicrotasks();
    }
    this.draining = undefined;
  }
}
