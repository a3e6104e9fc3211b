import type { HandlerStep } from './handler-step.js';

/** The steps that have failed in a round, in its handler or in a tool that it has called. */
export class FailureList {
  count = 0;
  /** The latest, oldest first: those that `takeBefore` has not given yet. */
  readonly #failed: HandlerStep[] = [];

  add(step: HandlerStep): void {
    this.count++;
    this.#failed.push(step);
  }

  /** The steps that had failed when this one began. Each is given once. */
  takeBefore({ failuresBefore }: HandlerStep): HandlerStep[] {
    const taken = this.count - this.#failed.length;
    return this.#failed.splice(0, failuresBefore - taken);
  }
}
