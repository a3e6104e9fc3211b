import { decodeJson, type ProtocolError, parseMessage, type RequestMessage, unavailable } from '@plinth-mcp/envelope';
import type {
  Channel,
  Connection,
  Endpoint,
  HttpInfo,
  Limits,
  Principal,
  Running,
  StoredText,
  TranslatorChannel,
} from '@plinth-mcp/envelope/contract';
import {
  encodeError,
  type InFlight,
  invalidRequest,
  type NotificationMessage,
  type ParseBudget,
  type RequestId,
  readExchange,
  readId,
  toProtocolError,
} from '@plinth-mcp/envelope/unstable';
import type { MemoryBudget } from './memory-budget.js';

/** What the messages of one listener or one pipe share. */
export interface Traffic {
  readonly inFlight: InFlight<Inbound>;
  readonly parsed: MemoryBudget;
}

/** One message from a client, from its bytes to a server. Each transport adds the way back. */
export abstract class Inbound implements TranslatorChannel, Running, ParseBudget {
  abstract readonly transport: Channel['transport'];
  abstract readonly http: HttpInfo | undefined;
  abstract readonly exposed: boolean;
  abstract readonly streams: boolean;
  abstract readonly connection: Connection | undefined;
  principal: Principal | undefined;
  id: RequestId | undefined;
  protected request: RequestMessage | undefined;
  protected readonly endpoint: Endpoint;
  readonly #traffic: Traffic;
  #running: Running | undefined;
  #leave: (() => void) | undefined;
  #memory = 0;

  constructor(endpoint: Endpoint, traffic: Traffic) {
    this.endpoint = endpoint;
    this.#traffic = traffic;
  }

  abstract notify(message: string, force?: boolean): boolean;
  protected abstract sendReply(message: string, rest?: StoredText): void;
  protected abstract sendError(message: string, error: ProtocolError): void;
  protected versionHeader?(): string | undefined;
  /** Throws if the transport has an objection to a well-formed request. */
  protected check?(request: RequestMessage): void;
  /** A message is about to be refused without having been parsed. */
  protected onUndecoded?(bytes: Uint8Array, error: ProtocolError): void;
  protected onNotification?(notification: NotificationMessage): void;
  /** Ends a message that gets no response. */
  protected sendNothing?(): void;
  /** The server has taken the request, and will answer later. */
  protected onRunning?(): void;
  /** A request that was running has been answered or cancelled. */
  protected onOver?(): void;

  receive(bytes: Uint8Array): void {
    let isDecoded = false;
    try {
      const value = decodeJson(bytes, this.endpoint.limits.jsonDepth, this);
      isDecoded = true;
      this.id = readId(value);
      const { translator } = this.endpoint;
      this.follow(translator?.claims(value, this) ? translator.serve(value, this) : this.#serve(value));
    } catch (error) {
      if (!isDecoded) this.onUndecoded?.(bytes, error as ProtocolError);
      this.refuse(error);
    }
  }

  get spareBytes(): number {
    return this.#traffic.parsed.spare;
  }

  reserve(bytes: number): void {
    this.#traffic.parsed.take(bytes);
    this.#memory = bytes;
  }

  /** Answers with an error of the transport's own, and lets the server know. */
  refuse(thrown: unknown): void {
    const error = toProtocolError(thrown, this.endpoint.logger);
    const { transport, principal, http, request } = this;
    this.endpoint.refused({ transport, principal, http, request, error });
    this.fail(error);
  }

  reply(message: string, rest?: StoredText): void {
    this.sendReply(message, rest);
    this.#finish();
  }

  acknowledge(): void {
    this.sendNothing?.();
    this.#finish();
  }

  fail(error: ProtocolError): void {
    try {
      this.sendError(encodeError(this.id, error), error);
    } catch (cause) {
      // An app's own error can have data that is not JSON, or a header that is not valid.
      const internal = toProtocolError(cause, this.endpoint.logger);
      this.sendError(encodeError(this.id, internal), internal);
    }
    this.#finish();
  }

  cancel(): void {
    this.#running?.cancel();
    // A handler that ignores its signal still holds its arguments.
    this.#finish(this.endpoint.limits.shutdownMs);
  }

  /** Cancels a request whose client is still waiting, when the time to shut down has run out. */
  cutOff(): void {
    this.#running?.cancel();
    this.fail(unavailable('The server shut down before the request had finished (limits.shutdownMs)'));
  }

  windDown(): void {
    this.#running?.windDown();
  }

  /** Keeps work that has not been answered yet among the requests in flight. */
  protected follow(running: Running | undefined): void {
    if (!running) return;
    this.#running = running;
    const leave = this.#traffic.inFlight.add(this);
    // During a shutdown, adding winds the work down, which may end it at once.
    if (!this.#running) leave();
    else {
      this.#leave = leave;
      this.onRunning?.();
    }
  }

  #serve(value: unknown): Running | undefined {
    const message = parseMessage(value, (params) => readExchange(params, this.versionHeader?.()));
    if (message.id === undefined) {
      this.onNotification?.(message);
      this.acknowledge();
      return undefined;
    }
    this.request = message;
    this.check?.(message);
    return this.endpoint.serve(message, this);
  }

  #finish(lingerMs?: number): void {
    if (this.#memory > 0) this.#traffic.parsed.release(this.#memory, lingerMs);
    this.#memory = 0;
    // A slow reader keeps this object alive, and must not keep the message alive with it.
    this.request = undefined;
    if (!this.#running) return;
    this.#running = undefined;
    this.#leave?.();
    this.onOver?.();
  }
}

/** The error for a body or a line that is over the limit. */
export function tooLarge({ messageBytes }: Limits): ProtocolError {
  return invalidRequest(`The message is larger than ${messageBytes} bytes (limits.messageBytes)`, { status: 413 });
}
