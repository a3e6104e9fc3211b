import type { Exchange, JsonObject, ProtocolError, RequestMessage, Result } from '@plinth-mcp/envelope';
import type { Caller, Channel, HttpInfo, Logger, Principal } from '@plinth-mcp/envelope/contract';
import {
  encodeNotification,
  type InFlight,
  type MaybePromise,
  type RequestId,
  toProtocolError,
} from '@plinth-mcp/envelope/unstable';
import type { Capability, CapabilityInfo, Context, Locals, Needs, Resource, Token } from '@plinth-mcp/registry';
import { type Catalogue, normalizeUri, type Target } from '@plinth-mcp/registry/unstable';
import type { GuardedRequest } from '../access/guards.js';
import { type ResourceAddress, reportOutage } from '../access/policy.js';
import type { HandledRequest, Page } from '../api/request.js';
import type { EncodedResult } from '../results/encoder.js';
import { withFields } from '../toolkit/logger.js';
import { Lifetime } from './lifetime.js';
import { ProgressReporter } from './progress.js';
import type { InProcessOptions, Route, Runtime } from './runtime.js';

/** One request on its way through a server. Whatever it may not need is made on first use. */
export class RequestContext extends Lifetime implements HandledRequest, GuardedRequest {
  readonly id: RequestId;
  readonly method: string;
  readonly params: JsonObject;
  readonly exchange: Exchange;
  readonly principal: Principal | undefined;
  readonly runtime: Runtime;
  readonly route: Route;
  readonly channel: Channel;
  readonly inProcess: InProcessOptions | undefined;
  /** The server's capabilities as they were when the request arrived. */
  readonly catalogue: Catalogue;
  readonly target: Target | undefined;
  /** Whether the access policy has allowed the use of the capability that the request names. */
  isAuthorized = false;
  /** Set by `markFinal`. */
  isResultFinal = false;
  /** The validated arguments. */
  args: unknown;
  /** The latest round of the handler. */
  round: Pick<HandledRequest, 'suspend'> | undefined;
  encoded: EncodedResult | undefined;
  #isAnswered = false;
  #logger: Logger | undefined;
  #locals: Locals | undefined;
  #progress: ProgressReporter | undefined;

  constructor(runtime: Runtime, request: RequestMessage, channel: Channel, inProcess?: InProcessOptions) {
    super();
    this.id = request.id;
    this.method = request.method;
    this.params = request.params;
    this.exchange = request.exchange;
    this.principal = channel.principal;
    this.runtime = runtime;
    this.route = runtime.routeOf(this.method);
    this.channel = channel;
    this.inProcess = inProcess;
    this.catalogue = runtime.inventory.catalogue;
    this.target = this.route.method.uses?.find(this.params, this.catalogue, runtime.limits);
  }

  get server(): string {
    return this.runtime.name;
  }

  get transport(): Caller['transport'] {
    return this.channel.transport;
  }

  get http(): HttpInfo | undefined {
    return this.channel.http;
  }

  get capability(): Capability | undefined {
    return this.target?.compiled.definition;
  }

  get parent(): RequestContext | undefined {
    return this.inProcess?.parent;
  }

  /** The deadline that replaces `limits.handlerMs`, if there is one. */
  get timeoutMs(): number | undefined {
    return this.inProcess?.timeoutMs ?? this.capability?.timeoutMs;
  }

  get guardRetryMs(): number | undefined {
    return this.inProcess?.guardRetryMs ?? this.parent?.guardRetryMs;
  }

  get beforeCommit(): InProcessOptions['beforeCommit'] {
    return this.inProcess?.beforeCommit ?? this.parent?.beforeCommit;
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

  get locals(): Locals {
    this.#locals ??= new Map(this.inProcess?.locals) as Locals;
    return this.#locals;
  }

  get progress(): ProgressReporter {
    this.#progress ??= new ProgressReporter(this);
    return this.#progress;
  }

  /** Whether the client can still be sent a notification. */
  get canNotify(): boolean {
    return !this.#isAnswered && !this.abortReason && this.channel.streams;
  }

  service<T>(token: Token<T>): T {
    return this.runtime.container.get(token);
  }

  async withServices<T>(needs: Needs, work: (context: Context<never>) => MaybePromise<T>): Promise<T> {
    const run = async (context: Context<never>) => ({ value: await work(context) });
    return (await this.runtime.withServices(this, { needs }, run)).value;
  }

  permits(capability: CapabilityInfo): MaybePromise<boolean> {
    return this.runtime.policy.permits(this, capability, this.#addressOf(capability));
  }

  requireScopes(capability: CapabilityInfo): void {
    this.runtime.policy.requireScopes(this, capability);
  }

  authorize(capability: CapabilityInfo): MaybePromise<boolean> {
    return this.runtime.policy.authorize(this, capability, this.#addressOf(capability), reportOutage);
  }

  paginate<T>(all: readonly T[], keyOf: (item: T) => string): Page<T> {
    return this.runtime.pager.paginate(this, all, keyOf, this.route.method.list !== undefined);
  }

  suspend(finish: Parameters<HandledRequest['suspend']>[0]): Promise<never> {
    if (!this.round) throw new TypeError('`suspend` is for `beforeHandler` and `aroundHandler`');
    return this.round.suspend(finish);
  }

  /** With `force`, the notification goes out even to a client that is not keeping up. */
  notify(method: string, params: object, force = false): boolean {
    return this.canNotify && this.channel.notify(encodeNotification(method, params), force);
  }

  /** Notes that a result's JSON has been written, and gives the result. */
  keepEncoded(encoded: EncodedResult): Result {
    this.encoded = encoded;
    return encoded.result;
  }

  /** Takes the right to send the one response. False if the request has been answered or aborted. */
  beginResponse(): boolean {
    if (this.#isAnswered || this.abortReason) return false;
    this.#progress?.flush();
    this.#isAnswered = true;
    return true;
  }

  /** Sends what the client may learn of an error. One that comes too late for that still reaches the log. */
  fail(error: unknown): void {
    if (this.abortReason && (error === this.abortReason || (error as Error | undefined)?.name === 'AbortError')) return;
    const failure = toProtocolError(error, this.logger);
    if (this.beginResponse()) this.channel.fail(failure);
  }

  protected get inFlight(): InFlight<Lifetime> {
    return this.runtime.inFlight;
  }

  protected get graceMs(): number {
    return this.runtime.limits.shutdownMs;
  }

  protected giveUp(error: ProtocolError): void {
    this.logger.warn(error.message);
    this.fail(error);
  }

  #addressOf(capability: CapabilityInfo): ResourceAddress | undefined {
    if (capability === this.capability) return this.target;
    const { uri } = capability as Partial<Resource>;
    return uri === undefined ? undefined : { uri: normalizeUri(uri) };
  }
}
