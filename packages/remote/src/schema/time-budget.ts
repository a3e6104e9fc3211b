import { AppFailure } from '../app-failure.js';
import { cpuMs, TOO_SLOW, within } from './within.js';

// What an ordinary schema may need for a value, and so is never held against an app.
const FREE_MS = 2;
const FREE_BYTES_PER_MS = 4000;
const SHARE_OF_THE_PROCESS = 0.05;
const SLOW_CHECKS_IN_A_ROW = 3;

/** The time that one app's checks may take: each of them, and all together, so that slow ones cannot add up to a stall. */
export class TimeBudget {
  readonly #checkMs: number;
  /** When the time used so far will have been earned back. */
  #repaidAt = 0;

  constructor(checkMs: number) {
    this.#checkMs = checkMs;
  }

  /** Throws an `AppFailure` while the app has no time left. */
  requireTime(): void {
    if ((this.#repaidAt - performance.now()) * SHARE_OF_THE_PROCESS > SLOW_CHECKS_IN_A_ROW * this.#checkMs) {
      throw new AppFailure('is paused for a few seconds, because its schemas took too long to check');
    }
  }

  /** Checks a value of `size` bytes, or throws an `AppFailure`. Work that is known to be small needs no watchdog. */
  run<T>(check: () => T, size: number, isSmall: boolean): T {
    this.requireTime();
    const now = performance.now();
    const forSize = Math.floor(size / FREE_BYTES_PER_MS);
    const before = cpuMs();
    const result = isSmall ? check() : within(this.#checkMs + forSize, check);
    // Each clock overstates: one counts other threads, the other time spent waiting for a core.
    const used = Math.min(cpuMs() - before, performance.now() - now);
    const excess = result === TOO_SLOW ? used : used - forSize - FREE_MS;
    if (excess > 0) this.#repaidAt = Math.max(this.#repaidAt, now) + excess / SHARE_OF_THE_PROCESS;
    if (result !== TOO_SLOW) return result;
    throw new AppFailure(`has a schema that took over ${this.#checkMs} ms to check (limits.checkMs)`);
  }
}
