import type { Dispatcher } from 'undici';
import { isSafeMethod, type OutboundReply, type OutboundRequest, type SendOptions } from './messages.js';
import { OutboundError } from './outbound-error.js';
import { redirected } from './redirect.js';

const MOST_REDIRECTS = 5;
// A call's signal is made on first use, which takes microseconds. A read that ends sooner needs none.
const UNWATCHED_MS = 50;
// A longer timer fires at once.
const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * Sends a request once and reads the whole reply. Rejects with an `OutboundError`, or with the reason of the call's
 * signal.
 *
 * @example
 * const request = { origin: 'https://api.example.com', path: '/orders', method: 'GET' };
 * const { status, body } = await send(request, { dispatcher, limits: { callMs: 10_000, replyBytes: 1e6 }, call });
 */
export function send(request: OutboundRequest, options: SendOptions): Promise<OutboundReply> {
  return new Promise((resolve, reject) => new Transfer(request, options, resolve, reject).start());
}

/** One request and the redirects that follow from it. */
class Transfer implements Dispatcher.DispatchHandler {
  readonly #options: SendOptions;
  readonly #origin: string;
  readonly #resolve: (reply: OutboundReply) => void;
  readonly #reject: (error: unknown) => void;
  #request: OutboundRequest;
  #redirects = 0;
  #controller: Dispatcher.DispatchController | undefined;
  #status: number | undefined;
  #headers: OutboundReply['headers'] = {};
  #chunks: Buffer[] = [];
  #size = 0;
  #timer: NodeJS.Timeout | undefined;
  #unwatch: (() => void) | undefined;
  #failure: Error | undefined;

  constructor(
    request: OutboundRequest,
    options: SendOptions,
    resolve: (reply: OutboundReply) => void,
    reject: (error: unknown) => void,
  ) {
    this.#request = request;
    this.#origin = request.origin;
    this.#options = options;
    this.#resolve = resolve;
    this.#reject = reject;
  }

  start(): void {
    const { callMs } = this.#options.limits;
    if (isSafeMethod(this.#request.method) && callMs > UNWATCHED_MS) {
      this.#timer = setTimeout(() => this.#watch(callMs - UNWATCHED_MS), UNWATCHED_MS);
    } else this.#watch(callMs);
    if (!this.#failure) this.#dispatch(this.#options.dispatcher);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#failure) controller.abort(this.#failure);
  }

  onResponseStart(_: unknown, status: number, headers: OutboundReply['headers']): void {
    if (status < 200) return;
    this.#status = status;
    this.#headers = headers;
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    const { replyBytes } = this.#options.limits;
    this.#size += chunk.length;
    if (this.#size > replyBytes) this.#giveUp('too-large', `sent more than ${replyBytes} bytes (limits.replyBytes)`);
    else this.#chunks.push(chunk);
  }

  onResponseEnd(): void {
    if (this.#failure) return;
    const body = this.#chunks.length === 1 ? (this.#chunks[0] as Buffer) : Buffer.concat(this.#chunks);
    const reply = { status: this.#status as number, headers: this.#headers, body };
    const { redirects, dispatcher } = this.#options;
    const next = redirects && redirected(this.#request, reply);
    if (next) this.#follow(next, next.origin === this.#origin ? dispatcher : redirects.elsewhere);
    else {
      this.#release();
      this.#resolve(reply);
    }
  }

  onResponseError(_: unknown, cause: Error): void {
    if (cause instanceof OutboundError) this.#fail(cause);
    else if (this.#controller) this.#giveUp('broken', 'broke off the connection', cause);
    else this.#giveUp('unreachable', 'cannot be reached', cause);
  }

  #dispatch(dispatcher: Dispatcher): void {
    const { origin, path, method, headers = null, body = null } = this.#request;
    dispatcher.dispatch({ origin, path, method, headers, body }, this);
  }

  #follow(request: OutboundRequest, dispatcher: Dispatcher): void {
    this.#request = request;
    this.#controller = undefined;
    this.#status = undefined;
    this.#chunks = [];
    this.#size = 0;
    if (++this.#redirects <= MOST_REDIRECTS) this.#dispatch(dispatcher);
    else this.#giveUp('redirect', `redirected more than ${MOST_REDIRECTS} times`);
  }

  /** Starts to watch the deadline and the signal. */
  #watch(remainingMs: number): void {
    const { limits, call } = this.#options;
    const expire = () => this.#giveUp('timeout', `did not answer within ${limits.callMs} ms (limits.callMs)`);
    this.#timer = setTimeout(expire, Math.min(remainingMs, LONGEST_TIMER));
    if (!call) return;
    const { signal } = call;
    const cancel = () => this.#fail(signal.reason);
    signal.addEventListener('abort', cancel);
    this.#unwatch = () => signal.removeEventListener('abort', cancel);
    if (signal.aborted) cancel();
  }

  #giveUp(code: OutboundError['code'], message: string, cause?: Error): void {
    const wasSent = this.#controller !== undefined;
    this.#fail(new OutboundError(code, message, { wasSent, status: this.#status, cause }));
  }

  // It rejects without waiting for undici, which cannot abort a request that has no connection yet.
  #fail(error: Error): void {
    if (this.#failure) return;
    this.#failure = error;
    this.#release();
    this.#reject(error);
    this.#controller?.abort(error);
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#unwatch?.();
  }
}
