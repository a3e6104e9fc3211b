import { AppFailure } from '../app-failure.js';
import { cpuMs, TOO_SLOW, withWatchdog } from './watchdog.js';

// What an ordinary schema may need for a value, and so is never held against anyone.
const FREE_MS = 2;
const FREE_BYTES_PER_MS = 4000;
/** However large a value is, its check may take only this many times `checkMs`. */
const LONGEST_CHECK = 5;
const SHARE_OF_THE_PROCESS = 0.05;
const SLOW_CHECKS_IN_A_ROW = 3;

/** Whose time a check uses: the app's own, or that of one tenant or caller of the app. */
export type Account = 'app' | `caller ${string}`;

/** The time that one app's checks may take: each of them, and all together, so that slow ones cannot add up to a stall. */
export class TimeBudget {
  readonly #checkMs: number;
  /** When each account will have earned back the time that it has used. */
  readonly #repaidAt = new Map<Account, number>();

  constructor(checkMs: number) {
    this.#checkMs = checkMs;
  }

  /** Throws an `AppFailure` while an account has no time left. */
  requireTime(account: Account): void {
    const debtMs = ((this.#repaidAt.get(account) ?? 0) - performance.now()) * SHARE_OF_THE_PROCESS;
    if (debtMs <= SLOW_CHECKS_IN_A_ROW * this.#checkMs) return;
    throw new AppFailure(
      account === 'app'
        ? 'is paused for a few seconds, because its schemas took too long to check'
        : 'takes no large arguments from you for a few seconds, because earlier ones took too long to check',
    );
  }

  /** Checks a value of `size` bytes, or throws an `AppFailure`. Work that is known to be quick needs no watchdog. */
  run<T>(check: () => T, account: Account, size: number, isQuick: boolean): T {
    this.requireTime(account);
    const now = performance.now();
    const forSize = Math.min(Math.floor(size / FREE_BYTES_PER_MS), (LONGEST_CHECK - 1) * this.#checkMs);
    const before = cpuMs();
    const result = isQuick ? check() : withWatchdog(this.#checkMs + forSize, check);
    // Each clock overstates: one counts other threads, the other time spent waiting for a core.
    const used = Math.min(cpuMs() - before, performance.now() - now);
    const excess = result === TOO_SLOW ? used : used - forSize - FREE_MS;
    if (excess > 0) this.#charge(account, excess, now);
    if (result !== TOO_SLOW) return result;
    throw new AppFailure(`has a schema that took over ${this.#checkMs} ms to check (limits.checkMs)`);
  }

  #charge(account: Account, ms: number, now: number): void {
    for (const [other, repaidAt] of this.#repaidAt) if (repaidAt <= now) this.#repaidAt.delete(other);
    this.#repaidAt.set(account, (this.#repaidAt.get(account) ?? now) + ms / SHARE_OF_THE_PROCESS);
  }
}
