import {
  attempt,
  checkRoutingHeaders,
  type Endpoint,
  encodeError,
  type HttpFacts,
  type InFlight,
  invalidRequest,
  type ProtocolError,
  type RequestMessage,
  type Running,
  type StoredText,
  VERSION_NOTICE,
} from '@plinth-mcp/envelope';
import { Inbound, tooLarge } from '../inbound.js';
import { EventStream } from './event-stream.js';
import { type Accepted, negotiate } from './media-types.js';
import { type OriginPolicy, preflightHeaders } from './origins.js';
import type { HttpTransaction, ResponseHeaders } from './records.js';

/** What the requests of one listener share. */
export interface HttpSettings {
  readonly origins: OriginPolicy;
  readonly exposed: boolean;
  readonly keepAliveMs: number;
  readonly inFlight: InFlight;
}

/** The headers of a JSON response. */
export const JSON_HEADERS: ResponseHeaders = { 'content-type': 'application/json' };

/** One request to an MCP endpoint: the HTTP checks, authentication, and a reply as JSON or as a stream. */
export class HttpChannel extends Inbound implements Running {
  readonly transport = 'http';
  readonly http: HttpFacts;
  readonly #transaction: HttpTransaction;
  readonly #settings: HttpSettings;
  #cors: ResponseHeaders | undefined;
  #accepted: Accepted | undefined;
  #events: EventStream | undefined;
  #running: Running | undefined;

  constructor(endpoint: Endpoint, transaction: HttpTransaction, settings: HttpSettings) {
    super(endpoint);
    this.http = transaction.facts;
    this.#transaction = transaction;
    this.#settings = settings;
  }

  get exposed(): boolean {
    return this.#settings.exposed;
  }

  get streams(): boolean {
    return this.#accepted?.stream === true;
  }

  /** Serves the endpoint's own path, or else one of its public documents. */
  start(document: string | undefined): void {
    const { method } = this.#transaction;
    const { headers } = this.http;
    const { limits, authenticate } = this.endpoint;
    const allowed = document === undefined ? 'POST' : 'GET';
    try {
      this.#cors = this.#settings.origins.admit(headers);
      if (method === 'OPTIONS') this.#send(204, preflightHeaders(headers, allowed));
      else if (method !== allowed) throw wrongMethod(allowed);
      else if (document !== undefined) this.#send(200, JSON_HEADERS, document);
      else {
        this.#accepted = negotiate(headers);
        if (Number(headers['content-length']) > limits.messageBytes) throw tooLarge(limits);
        if (authenticate) this.#authenticate(authenticate);
        else this.#transaction.read(limits, this);
      }
    } catch (error) {
      this.refuse(error);
    }
  }

  notify(message: string): boolean {
    const events = this.#stream();
    if (events.backlog > this.endpoint.limits.backlogBytes) return false;
    events.push(message);
    return true;
  }

  reply(message: string, rest?: StoredText): void {
    if (this.#events || !this.#accepted?.json) this.#stream().end(message + (rest?.text ?? ''));
    else this.#send(200, JSON_HEADERS, message, rest);
    this.#finish();
  }

  fail(error: ProtocolError): void {
    const message = encodeError(this.id, error);
    if (this.#events || error.status === 200) this.reply(message);
    else {
      this.#send(error.status, { ...JSON_HEADERS, ...error.headers }, message);
      this.#finish();
    }
  }

  cancel(): void {
    this.#events?.stop();
    this.#running?.cancel();
    this.#finish();
  }

  windDown(): void {
    this.#running?.windDown();
  }

  protected override check(request: RequestMessage): void {
    checkRoutingHeaders(this.http.headers, request, this.endpoint.nameParams);
  }

  protected onNotification(): void {
    this.#send(202, {});
  }

  protected onRunning(running: Running): void {
    this.#running = running;
    this.#settings.inFlight.add(this);
    this.#transaction.watch(this);
  }

  #authenticate(authenticate: NonNullable<Endpoint['authenticate']>): void {
    attempt(
      () => authenticate(this.http),
      (principal) => {
        this.principal = principal;
        this.#transaction.read(this.endpoint.limits, this);
      },
      (error) => this.refuse(error),
    );
  }

  #stream(): EventStream {
    this.#events ??= new EventStream(this.#transaction, this.#cors, this.#settings.keepAliveMs);
    return this.#events;
  }

  #send(status: number, headers: ResponseHeaders, body?: string, rest?: StoredText): void {
    this.#transaction.send(status, this.#cors ? { ...this.#cors, ...headers } : headers, body, rest);
  }

  #finish(): void {
    if (this.#running) this.#settings.inFlight.delete(this);
    this.#running = undefined;
  }
}

function wrongMethod(allow: string): ProtocolError {
  return invalidRequest(`Use ${allow} here. ${VERSION_NOTICE}`, { status: 405, headers: { allow } });
}
