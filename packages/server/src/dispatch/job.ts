import {
  type Caller,
  type Channel,
  type Exchange,
  encodeNotification,
  type Fields,
  type HttpFacts,
  type InFlight,
  isFields,
  isPromise,
  type Logger,
  type MaybePromise,
  type Principal,
  type ProtocolError,
  type RequestId,
  type RequestMessage,
  type Result,
  type Running,
  resultPrefix,
  toProtocolError,
} from '@plinth-mcp/envelope';
import type { Capability, CapabilityFacts, Token } from '@plinth-mcp/registry';
import type { Journal } from '../api/journal.js';
import type { HandledRequest, Page } from '../api/request.js';
import type { DispatchOptions } from '../api/server.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { findTarget, type Target } from '../catalogue/target.js';
import { withFields } from '../logger.js';
import { Round } from '../replay/round.js';
import type { Prepared } from './encoder.js';
import { Lifetime } from './lifetime.js';
import type { Runtime } from './runtime.js';

/** What a request made in process has that others lack. */
export interface Internal extends Pick<DispatchOptions, 'journal' | 'onStep' | 'timeoutMs'> {
  readonly parent?: Job;
}

/** One request on its way through a server. Whatever it may not need is made on first use. */
export class Job extends Lifetime implements HandledRequest {
  readonly id: RequestId;
  readonly method: string;
  readonly params: Fields;
  readonly exchange: Exchange;
  readonly principal: Principal | undefined;
  readonly runtime: Runtime;
  readonly channel: Channel;
  readonly internal: Internal | undefined;
  /** The server's capabilities as they were when the request arrived. */
  readonly catalogue: Catalogue;
  readonly target: Target | undefined;
  prepared: Prepared | undefined;
  round: Round | undefined;
  /** Whether one of its services, such as a transaction, may undo the handler's work when it is disposed of. */
  mayRollBack = false;
  #logger: Logger | undefined;
  #isAnswered = false;

  constructor(runtime: Runtime, request: RequestMessage, channel: Channel, internal?: Internal) {
    super();
    this.id = request.id;
    this.method = request.method;
    this.params = request.params;
    this.exchange = request.exchange;
    this.principal = channel.principal;
    this.runtime = runtime;
    this.channel = channel;
    this.internal = internal;
    this.catalogue = runtime.inventory.catalogue;
    this.target = findTarget(this.catalogue, this.method, this.params, runtime.limits);
  }

  get server(): string {
    return this.runtime.name;
  }

  get transport(): Caller['transport'] {
    return this.channel.transport;
  }

  get http(): HttpFacts | undefined {
    return this.channel.http;
  }

  get capability(): Capability | undefined {
    return this.target?.compiled.definition;
  }

  get parent(): Job | undefined {
    return this.internal?.parent;
  }

  get logger(): Logger {
    this.#logger ??= withFields(this.runtime.logger, {
      method: this.method,
      requestId: this.id,
      capability: this.capability?.name,
      principal: this.principal?.id,
      tenant: this.principal?.tenant,
      client: this.exchange.client?.name,
      traceparent: this.exchange.trace.traceparent,
    });
    return this.#logger;
  }

  service<T>(token: Token<T>): T {
    return this.runtime.container.app.get(token);
  }

  permits(capability: CapabilityFacts): MaybePromise<boolean> {
    return this.runtime.policy.permits(this, capability, capability === this.capability ? this.target : undefined);
  }

  requireScopes(capability: CapabilityFacts): void {
    this.runtime.policy.requireScopes(this, capability);
  }

  paginate<T>(all: readonly T[], keyOf: (item: T) => string): Page<T> {
    return this.runtime.pager.paginate(this, all, keyOf);
  }

  suspend(finish: (journal: Journal) => MaybePromise<Result>): Promise<never> {
    return this.openRound().suspend(finish);
  }

  openRound(journal?: Journal): Round {
    this.round ??= new Round(this, journal ?? this.internal?.journal);
    return this.round;
  }

  /** Tells a caller in process that a step in this entry of the journal is done for good. */
  reportStep(key: string): unknown {
    return this.mayRollBack ? undefined : this.internal?.onStep?.(key);
  }

  /** Sends a notification, unless the request is over or the client cannot take it. */
  notify(method: string, params: object): boolean {
    if (this.#isAnswered || this.abortReason || !this.channel.streams) return false;
    return this.channel.notify(encodeNotification(method, params));
  }

  /** Returns a result whose JSON need not be written again. */
  prepare(result: Result, rest: Prepared['rest']): Result {
    this.prepared = { result, rest };
    return result;
  }

  /** Serves the request. One that never waits is answered before this returns. */
  start(): Running | undefined {
    let result: MaybePromise<Result>;
    try {
      result = this.runtime.pipeline(this);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
    if (!isPromise(result)) {
      this.#reply(result);
      return undefined;
    }
    const own = this.internal?.timeoutMs ?? this.capability?.timeoutMs;
    this.setDeadline(own ?? this.runtime.limits.handlerMs, own ? 'timeoutMs' : 'limits.handlerMs');
    result.then(
      (value) => this.#reply(value),
      (error) => this.#fail(error),
    );
    this.hold(result);
    return this;
  }

  protected get inFlight(): InFlight<Lifetime> {
    return this.runtime.inFlight;
  }

  protected get graceMs(): number {
    return this.runtime.limits.shutdownMs;
  }

  protected giveUp(error: ProtocolError): void {
    this.logger.warn(error.message);
    this.#fail(error);
  }

  #reply(result: Result): void {
    if (this.abortReason) return;
    let rest: Prepared['rest'];
    try {
      if (!isFields(result)) throw new TypeError('A middleware or a request handler returned no result');
      rest = this.prepared?.result === result ? this.prepared.rest : this.runtime.encoder.encode(this.method, result);
    } catch (error) {
      this.#fail(error);
      return;
    }
    this.#isAnswered = true;
    if (typeof rest === 'string') this.channel.reply(resultPrefix(this.id) + rest);
    else this.channel.reply(resultPrefix(this.id), rest);
  }

  #fail(error: unknown): void {
    if (this.abortReason && (error === this.abortReason || (error as Error | undefined)?.name === 'AbortError')) return;
    const failure = toProtocolError(error, this.logger);
    if (this.abortReason || this.#isAnswered) return;
    this.#isAnswered = true;
    try {
      this.channel.fail(failure);
    } catch (unsendable) {
      // An app's own ProtocolError may have data that is not JSON, or a header that HTTP does not allow.
      this.channel.fail(toProtocolError(unsendable, this.logger));
    }
  }
}
