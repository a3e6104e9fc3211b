import {
  type Channel,
  decodeJson,
  type Endpoint,
  type HttpFacts,
  invalidRequest,
  type Limits,
  type NotificationMessage,
  type Principal,
  type ProtocolError,
  parseMessage,
  type RequestId,
  type RequestMessage,
  type Running,
  readId,
  type StoredText,
  toProtocolError,
} from '@plinth-mcp/envelope';

/** One message from a client, from its bytes to a server. Each transport adds the way back. */
export abstract class Inbound implements Channel {
  abstract readonly transport: Channel['transport'];
  abstract readonly http: HttpFacts | undefined;
  abstract readonly exposed: boolean;
  abstract readonly streams: boolean;
  principal: Principal | undefined;
  protected id: RequestId | undefined;
  protected request: RequestMessage | undefined;
  protected readonly endpoint: Endpoint;

  constructor(endpoint: Endpoint) {
    this.endpoint = endpoint;
  }

  abstract notify(message: string): boolean;
  abstract reply(message: string, rest?: StoredText): void;
  abstract fail(error: ProtocolError): void;
  /** Throws if the transport has an objection to a well-formed request. */
  protected check?(request: RequestMessage): void;
  protected abstract onNotification(notification: NotificationMessage): void;
  /** The server has taken the request, and will answer later. */
  protected abstract onRunning(running: Running): void;

  receive(bytes: Uint8Array): void {
    try {
      const value = decodeJson(bytes, this.endpoint.limits.jsonDepth);
      this.id = readId(value);
      const message = parseMessage(value);
      if (message.id === undefined) {
        this.onNotification(message);
        return;
      }
      this.request = message;
      this.check?.(message);
      const running = this.endpoint.serve(message, this);
      if (running) this.onRunning(running);
    } catch (error) {
      this.refuse(error);
    }
  }

  /** Answers with an error of the transport's own, and lets the server know. */
  refuse(thrown: unknown): void {
    const error = toProtocolError(thrown, this.endpoint.logger);
    const { transport, principal, http, request } = this;
    this.endpoint.refused({ transport, principal, http, request, error });
    this.fail(error);
  }
}

/** The error for a body or a line that is over the limit. */
export function tooLarge({ messageBytes }: Limits): ProtocolError {
  return invalidRequest(`The message is larger than ${messageBytes} bytes (limits.messageBytes)`, { status: 413 });
}
