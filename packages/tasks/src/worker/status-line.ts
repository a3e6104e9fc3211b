import type { Progress } from '@plinth-mcp/envelope';
import { sleep } from '../waits.js';
import type { Lease } from './lease.js';

const PAUSE_MS = 100;
const MAX_LENGTH = 1000;

/** Turns progress into a task's status message, with a pause between writes however often it is reported. */
export class StatusLine {
  readonly #lease: Lease;
  #unsaved: string | undefined;
  #isSaving = false;

  constructor(lease: Lease) {
    this.#lease = lease;
  }

  report({ progress, total, message }: Progress): void {
    const text = message ?? (total === undefined ? progress : `${progress} of ${total}`);
    this.#unsaved = String(text).slice(0, MAX_LENGTH);
    if (!this.#isSaving) void this.#save();
  }

  /** Drops what has not been written: it must not follow the write that ends the run. */
  close(): void {
    this.#unsaved = undefined;
  }

  async #save(): Promise<void> {
    this.#isSaving = true;
    while (this.#unsaved !== undefined) {
      const message = this.#unsaved;
      this.#unsaved = undefined;
      // A write that matters will meet the same failure.
      await this.#lease.write({ message }).catch(() => {});
      await sleep(PAUSE_MS);
    }
    this.#isSaving = false;
  }
}
