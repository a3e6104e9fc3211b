import type { Readable, Writable } from 'node:stream';
import { isJsonObject, type JsonObject, MetaKey, quote } from '@plinth-mcp/envelope';
import { encodeNotification } from '@plinth-mcp/envelope/unstable';
import { LineReader } from '@plinth-mcp/transport/unstable';
import { asNotification, type Notification, type Outgoing, parseObject, type Receiver } from '../connection.js';
import { ClientError, tooLarge } from '../errors.js';
import type { Settings } from '../options.js';

const utf8 = new TextDecoder();

/** The requests that share one pair of streams. */
export class LineConnection {
  readonly #input: Writable;
  readonly #settings: Settings;
  readonly #receivers = new Map<unknown, Receiver>();
  /** Requests that the server has not yet shown that it could read. */
  readonly #unheard = new Set<unknown>();
  /** Errors that came without an id, each with the requests that it may be for. */
  readonly #unclaimed = new Set<{ readonly response: JsonObject; readonly candidates: Set<unknown> }>();

  constructor(input: Writable, output: Readable, settings: Settings) {
    this.#input = input;
    this.#settings = settings;
    const limit = settings.maxMessageBytes;
    // An oversized line is not parsed, so it may have been the reply to any request.
    const reader = new LineReader(
      limit,
      (line) => this.#receive(utf8.decode(line)),
      () => void this.failAll(tooLarge(limit)),
    );
    output.on('data', (chunk: Buffer) => {
      for (let at = 0; at < chunk.length; ) at = reader.read(chunk, at);
    });
    output.on('end', () => reader.endLine());
  }

  send({ id, body }: Outgoing, receiver: Receiver): () => void {
    this.#receivers.set(id, receiver);
    this.#unheard.add(id);
    this.#write(body);
    return () => {
      this.#unheard.delete(id);
      if (this.#receivers.delete(id)) this.#write(encodeNotification('notifications/cancelled', { requestId: id }));
    };
  }

  failAll(error: Error): void {
    for (const receiver of this.#receivers.values()) receiver.fail(error);
  }

  /** The lines of one turn of the event loop go out in one system call. */
  #write(message: string): void {
    const input = this.#input;
    if (!input.writable) return;
    if (!input.writableCorked) {
      input.cork();
      process.nextTick(() => input.uncork());
    }
    input.write(`${message}\n`);
  }

  #receive(line: string): void {
    const message = parseObject(line);
    const notification = message && asNotification(message);
    if (notification) this.#notify(notification);
    else if (message && !('method' in message) && (message.id ?? message.error)) this.#respond(message);
    else this.#settings.onWarning(`The server wrote a line that is no response or notification: ${quote(line)}`);
  }

  #respond(response: JsonObject): void {
    const { id = null } = response;
    if (id === null) this.#unclaimed.add({ response, candidates: new Set(this.#unheard) });
    this.#receivers.get(id)?.respond(response);
    this.#receivers.delete(id);
    this.#markHeard(id);
  }

  /**
   * Notes that the server could read a request. A server that cannot read one sends an error without an id, which goes
   * to the last request that is left once all others have been heard of.
   */
  #markHeard(id: unknown): void {
    this.#unheard.delete(id);
    for (const unclaimed of this.#unclaimed) {
      const { response, candidates } = unclaimed;
      candidates.delete(id);
      if (candidates.size > 1) continue;
      this.#unclaimed.delete(unclaimed);
      for (const unread of candidates) this.#respond({ ...response, id: unread });
    }
  }

  #notify(notification: Notification): void {
    const { method, params } = notification;
    if (method === 'notifications/cancelled') {
      this.#receivers.get(params.requestId)?.fail(new ClientError('cancelled', 'The server ended the request'));
      return;
    }
    const id = params.progressToken ?? (isJsonObject(params._meta) ? params._meta[MetaKey.subscriptionId] : undefined);
    if (id === undefined) this.#settings.onNotification?.(notification);
    else this.#receivers.get(id)?.notify(notification);
    this.#markHeard(id);
  }
}
