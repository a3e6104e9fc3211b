import { ProtocolError } from '@plinth-mcp/envelope';
import type { Logger } from '@plinth-mcp/envelope/contract';
import { within } from '@plinth-mcp/server/extension';
import type { TaskStore, WriteEffects } from '../stores/store.js';
import { type Changes, changed, hasEnded, type Task, toRecord } from '../task.js';
import { sleep } from '../waits.js';

const RETRY_EVERY_MS = 500;
const RETRY_FOR_MS = 5 * 60 * 1000;
// A transaction holds its locks while it waits to hear whether it may commit.
const CONFIRM_MS = 30_000;

/**
 * A worker's hold on a task. Each write builds on the one before, so that a write by anyone else, whether a cancellation
 * or a later run, ends the hold and fences off all that this worker would still write.
 */
export class Lease {
  task: Task;
  /** Whether the task is no longer this worker's. */
  isLost = false;
  /** Resolves when the worker stops, which is after handlers have had their time to finish and to unwind. */
  readonly stopped: Promise<void>;
  readonly #store: TaskStore;
  readonly #logger: Logger;
  readonly #controller = new AbortController();
  #onStop: (() => void) | undefined;
  #lastTried: number;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(task: Task, store: TaskStore, logger: Logger) {
    this.task = task;
    this.#store = store;
    this.#logger = logger;
    this.#lastTried = task.version;
    this.stopped = new Promise((resolve) => {
      this.#onStop = resolve;
    });
  }

  /** Aborts when the task is lost or the worker stops. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** From now on, a write that fails is not tried again. */
  stop(): void {
    this.#controller.abort(new DOMException('The server is shutting down', 'AbortError'));
    this.#onStop?.();
  }

  /** Hears which version is stored, if any. */
  notice(version: number | undefined): void {
    if (version === undefined || version > this.#lastTried) this.#lose();
  }

  /** Writes after all earlier writes, waiting out a restart of the store. Rejects if the task is lost. */
  write(changes: Changes, effects: WriteEffects = {}): Promise<void> {
    const written = this.#writes.then(() => this.#write(changed(this.task, changes), effects));
    this.#writes = written.catch(() => {});
    return written;
  }

  /** Writes for a handler. It does not wait where the write would in turn wait for the handler's transaction. */
  async writeForHandler(changes: Changes, effects?: WriteEffects): Promise<void> {
    const written = this.write(changes, effects);
    if (!this.#store.isBlocked?.()) await written;
  }

  /** Rejects unless the task is still this worker's, which a write proves. A blocked store has let nobody else write. */
  async confirm(changes: Changes): Promise<void> {
    await within(CONFIRM_MS, "the time to confirm a task's claim", () => this.writeForHandler(changes));
    if (this.task.expiresAt <= Date.now()) this.#lose();
    if (this.isLost) throw this.signal.reason;
  }

  async #write(next: Task, effects: WriteEffects): Promise<void> {
    const record = toRecord(next);
    const deadline = Date.now() + RETRY_FOR_MS;
    this.#lastTried = next.version;
    for (let isRetry = false; this.task !== next; isRetry = true) {
      if (this.isLost) throw this.signal.reason;
      try {
        const isStored =
          (await this.#store.write(record, { ...effects, dropLog: hasEnded(next) })) ||
          // The earlier try may have been committed, with only its reply lost.
          (isRetry && (await this.#store.read(next.id))?.state === record.state);
        if (isStored) this.task = next;
        else this.#lose();
      } catch (error) {
        if (error instanceof ProtocolError) this.#lastTried = this.task.version;
        if (error instanceof ProtocolError || this.signal.aborted || Date.now() > deadline) throw error;
        if (!isRetry) this.#logger.warn({ err: error, taskId: next.id }, 'A task could not be saved; trying again');
        await sleep(RETRY_EVERY_MS);
      }
    }
  }

  #lose(): void {
    this.isLost = true;
    this.#controller.abort(new DOMException('The task was cancelled, has expired or runs elsewhere', 'AbortError'));
  }
}
