import { ErrorCode, ProtocolError } from '@plinth-mcp/envelope';
import type { Connection, Endpoint, Principal, StoredText } from '@plinth-mcp/envelope/contract';
import { encodeError, encodeNotification, type NotificationMessage } from '@plinth-mcp/envelope/unstable';
import { Inbound, type Traffic } from '../inbound.js';
import type { LineWriter } from './line-writer.js';
import { idAtEnd, idAtStart } from './peek-id.js';

/** What the requests on one pair of streams share. */
export interface Pipe extends Traffic {
  readonly endpoint: Endpoint;
  readonly principal: Principal | undefined;
  readonly writer: LineWriter;
  readonly replyBytes: number;
}

const connections = new WeakMap<Pipe, Connection>();

/** A reply up to this size is outside the budget, since an error in its place would save little. */
const SMALL_REPLY = 4096;

/** One line of input. */
export class StdioChannel extends Inbound {
  readonly transport = 'stdio';
  readonly http: undefined;
  readonly exposed = false;
  readonly streams = true;
  readonly #pipe: Pipe;

  constructor(pipe: Pipe) {
    super(pipe.endpoint, pipe);
    this.principal = pipe.principal;
    this.#pipe = pipe;
  }

  get connection(): Connection {
    const pipe = this.#pipe;
    let connection = connections.get(pipe);
    if (!connection) {
      connection = {
        open(work) {
          const channel = new StdioChannel(pipe);
          channel.follow(work(channel));
        },
      };
      connections.set(pipe, connection);
    }
    return connection;
  }

  notify(message: string, force = false): boolean {
    return this.#pipe.writer.pushNotification(message, force);
  }

  protected sendReply(message: string, rest?: StoredText): void {
    const { writer, replyBytes } = this.#pipe;
    const reply = rest ? message + rest.text : message;
    const fits = writer.backlog <= replyBytes || reply.length <= SMALL_REPLY;
    writer.push(fits ? reply : encodeError(this.id, resultDropped(replyBytes)));
    // With no stream to close, this is how the specification has a server end a subscription.
    if (this.request?.method === 'subscriptions/listen') {
      writer.push(encodeNotification('notifications/cancelled', { requestId: this.id }));
    }
  }

  protected sendError(message: string): void {
    this.#pipe.writer.push(message);
  }

  protected override onUndecoded(bytes: Uint8Array, { code }: ProtocolError): void {
    if (code !== ErrorCode.ParseError) this.id = idAtStart(bytes) ?? idAtEnd(bytes);
  }

  protected override onNotification({ method, params }: NotificationMessage): void {
    if (method !== 'notifications/cancelled' || params.requestId === undefined) return;
    // A careless client may use one id twice.
    for (const request of this.#pipe.inFlight.all()) if (request.id === params.requestId) request.cancel();
  }
}

/** Not the error for a busy server, which would invite the client to repeat what has taken effect. */
function resultDropped(replyBytes: number): ProtocolError {
  const reason = `over ${replyBytes} bytes of replies are waiting to be read (replyBytes)`;
  return new ProtocolError(
    ErrorCode.InternalError,
    `The request was carried out, but its result was dropped: ${reason}`,
  );
}
