import type { Dispatcher } from 'undici';
import type { Receiver } from '../connection.js';
import { ClientError } from '../errors.js';
import { type ReplyReader, readReply } from './reply-reader.js';

/** One POST, as undici reports on it. Its callbacks spare each request a stream and an abort signal. */
export class Post implements Dispatcher.DispatchHandler {
  readonly #receiver: Receiver;
  readonly #origin: string;
  readonly #limit: number;
  #controller: Dispatcher.DispatchController | undefined;
  #reader: ReplyReader | undefined;
  #isOver = false;

  constructor(receiver: Receiver, origin: string, limit: number) {
    this.#receiver = receiver;
    this.#origin = origin;
    this.#limit = limit;
  }

  /** Closes the connection, which is how HTTP cancels. A request that has not left yet never does. */
  cancel(): void {
    if (!this.#isOver) this.#controller?.abort(new Error('The request was cancelled'));
    this.#isOver = true;
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#isOver) controller.abort(new Error('The request was cancelled'));
  }

  onResponseStart(_: unknown, status: number, headers: Record<string, string | string[] | undefined>): void {
    this.#reader = readReply(status, (name) => headers[name]?.toString(), this.#limit, this.#receiver);
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#reader?.write(chunk);
  }

  onResponseEnd(): void {
    this.#isOver = true;
    this.#reader?.end();
  }

  onResponseError(_: unknown, cause: NodeJS.ErrnoException): void {
    this.#isOver = true;
    // A name with several addresses fails with an error that has a code and no message.
    const message = `The request to ${this.#origin} failed: ${cause.message || cause.code}`;
    this.#receiver.fail(new ClientError('connection', message, { cause }));
  }
}
