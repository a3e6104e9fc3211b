import { isJsonObject, type JsonObject, type Result } from '@plinth-mcp/envelope';
import { progressParams } from '@plinth-mcp/envelope/schemas';
import { LONGEST_TIMER } from '@plinth-mcp/envelope/unstable';
import type { Connection, Notification, Outgoing, TimedReceiver } from './connection.js';
import { ClientError, errorOf, invalidReply, type Refusal } from './errors.js';
import { onAbort } from './on-abort.js';

const UNWATCHED_MS = 20;

/** One request, from when it is sent until its response, its deadline or its cancellation. */
export class Pending implements TimedReceiver {
  readonly result: Promise<Result>;
  readonly #request: Outgoing;
  readonly #stops: (() => void)[];
  readonly #cancel: (() => void) | undefined;
  #resolve!: (result: Result) => void;
  #reject!: (error: unknown) => void;
  #timer: NodeJS.Timeout | undefined;
  #isOver = false;

  constructor(request: Outgoing, connection: Connection, closed: AbortSignal) {
    const { signal, lateSignal } = request.settings;
    const fail = (error: unknown) => this.fail(error);
    this.#request = request;
    this.result = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#stops = signal ? [onAbort(closed, fail), onAbort(signal, fail)] : [onAbort(closed, fail)];
    if (lateSignal) this.#watchLater(lateSignal);
    this.startDeadline();
    try {
      this.#cancel = connection.send(request, this);
    } catch (error) {
      fail(error);
    }
  }

  startDeadline(): void {
    const { method, settings } = this.#request;
    const { timeoutMs } = settings;
    if (this.#isOver || timeoutMs > LONGEST_TIMER) return;
    this.#timer = setTimeout(() => {
      this.fail(new ClientError('timeout', `No reply to ${method} within ${timeoutMs} ms (timeoutMs)`));
    }, timeoutMs);
  }

  /** Lets the request stay open for as long as the server likes. */
  liftDeadline(): void {
    clearTimeout(this.#timer);
  }

  notify(notification: Notification): void {
    if (this.#isOver) return;
    const { method, params } = notification;
    const { onProgress, onNotification } = this.#request.settings;
    try {
      if (method !== 'notifications/progress' || !onProgress) onNotification?.(notification);
      else if (progressParams.is(params)) {
        const { progress, total, message } = params;
        onProgress({ progress, ...(total !== undefined && { total }), ...(message !== undefined && { message }) });
      }
    } catch (error) {
      this.fail(error);
    }
  }

  respond({ id, result, error }: JsonObject, http?: Refusal): void {
    if (!isJsonObject(result)) this.#end(this.#reject, errorOf(error, http));
    else if (id === this.#request.id) this.#end(this.#resolve, result);
    else this.fail(invalidReply('it has the id of another request'));
  }

  fail(error: unknown): void {
    if (this.#isOver) return;
    this.#end(this.#reject, error);
    this.#cancel?.();
  }

  #watchLater(lateSignal: () => AbortSignal): void {
    const timer = setTimeout(() => {
      const signal = lateSignal();
      if (signal.aborted) this.fail(signal.reason);
      else this.#stops.push(onAbort(signal, (reason) => this.fail(reason)));
    }, UNWATCHED_MS);
    this.#stops.push(() => clearTimeout(timer));
  }

  #end<T>(settle: (outcome: T) => void, outcome: T): void {
    this.#isOver = true;
    clearTimeout(this.#timer);
    for (const stop of this.#stops) stop();
    settle(outcome);
  }
}
