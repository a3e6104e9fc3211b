import {
  type Endpoint,
  encodeError,
  encodeNotification,
  type InFlight,
  type NotificationMessage,
  type Principal,
  type ProtocolError,
  type Running,
  type StoredText,
} from '@plinth-mcp/envelope';
import { Inbound } from '../inbound.js';
import type { LineWriter } from './line-writer.js';

/** What the requests on one pair of streams share. */
export interface Pipe {
  readonly endpoint: Endpoint;
  readonly principal: Principal | undefined;
  readonly writer: LineWriter;
  readonly inFlight: InFlight;
  /** The running requests by id, for cancellation. A careless client may use one id twice. */
  readonly byId: Map<unknown, Set<Running>>;
}

/** One line of input. */
export class StdioChannel extends Inbound implements Running {
  readonly transport = 'stdio';
  readonly http: undefined;
  readonly exposed = false;
  readonly streams = true;
  readonly #pipe: Pipe;
  #running: Running | undefined;

  constructor(pipe: Pipe) {
    super(pipe.endpoint);
    this.principal = pipe.principal;
    this.#pipe = pipe;
  }

  notify(message: string): boolean {
    return this.#pipe.writer.pushNotification(message);
  }

  reply(message: string, rest?: StoredText): void {
    const { writer } = this.#pipe;
    writer.push(rest ? message + rest.text : message);
    // With no stream to close, this is how the specification has a server end a subscription.
    if (this.request?.method === 'subscriptions/listen') {
      writer.push(encodeNotification('notifications/cancelled', { requestId: this.id }));
    }
    this.#finish();
  }

  fail(error: ProtocolError): void {
    this.#pipe.writer.push(encodeError(this.id, error));
    this.#finish();
  }

  cancel(): void {
    this.#running?.cancel();
    this.#finish();
  }

  windDown(): void {
    this.#running?.windDown();
  }

  protected onNotification({ method, params }: NotificationMessage): void {
    if (method !== 'notifications/cancelled') return;
    for (const running of this.#pipe.byId.get(params.requestId) ?? []) running.cancel();
  }

  protected onRunning(running: Running): void {
    const { byId, inFlight } = this.#pipe;
    this.#running = running;
    byId.set(this.id, (byId.get(this.id) ?? new Set<Running>()).add(this));
    inFlight.add(this);
  }

  #finish(): void {
    if (!this.#running) return;
    const { byId, inFlight } = this.#pipe;
    this.#running = undefined;
    byId.get(this.id)?.delete(this);
    if (byId.get(this.id)?.size === 0) byId.delete(this.id);
    inFlight.delete(this);
  }
}
