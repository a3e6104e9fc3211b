import type { Exchange } from '@plinth-mcp/envelope';
import type { HttpInfo, Logger, Principal } from '@plinth-mcp/envelope/contract';
import { LOG_LEVELS } from '@plinth-mcp/envelope/unstable';
import type { Call, Locals } from '@plinth-mcp/registry';
import type { RequestContext } from '../request/context.js';
import { ask } from './ask.js';
import { callTool } from './nested-call.js';
import { publish } from './publish.js';
import { CONFIRMATION, canAsk } from './questions.js';
import { relay } from './relay.js';
import { once } from './remember.js';
import type { Round } from './round.js';

const NO_SERVICES = Object.freeze({}) as never;

/** What a handler gets. Its functions come from getters, so that they cost nothing unused and can be destructured. */
export class HandlerCall implements Call<never> {
  readonly exchange: Exchange;
  readonly principal: Principal | undefined;
  services: never = NO_SERVICES;
  readonly #request: RequestContext;
  readonly #round: Round;

  constructor(round: Round) {
    this.#request = round.request;
    this.#round = round;
    this.exchange = round.request.exchange;
    this.principal = round.request.principal;
  }

  /** For `requestOf`. */
  get request(): RequestContext {
    return this.#request;
  }

  get http(): HttpInfo | undefined {
    return this.#request.http;
  }

  get signal(): AbortSignal {
    return this.#request.signal;
  }

  get logger(): Logger {
    return this.#request.logger;
  }

  get locals(): Locals {
    return this.#request.locals;
  }

  get uri(): string | undefined {
    const { method, params } = this.#request;
    return method === 'resources/read' ? (params.uri as string) : undefined;
  }

  get flowId(): string {
    return this.#round.flow.id;
  }

  get progress(): Call['progress'] {
    return (progress) => this.#request.progress.report(progress);
  }

  get log(): Call['log'] {
    return (level, data, logger) => {
      const { logLevel } = this.exchange;
      if (!this.#request.runtime.options.clientLogging || !logLevel) return;
      if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(logLevel)) return;
      this.#request.notify('notifications/message', { level, logger, data: data ?? null });
    };
  }

  get canAsk(): Call['canAsk'] {
    return (kind) => canAsk(this.exchange.capabilities, kind);
  }

  get ask(): Call['ask'] {
    return ask.bind(undefined, this.#round) as Call['ask'];
  }

  get confirm(): Call['confirm'] {
    return (key, message) =>
      ask(this.#round, key, { message, schema: CONFIRMATION }, ({ action }) => action === 'accept') as Promise<boolean>;
  }

  get once(): Call['once'] {
    return once.bind(undefined, this.#round) as Call['once'];
  }

  get callTool(): Call['callTool'] {
    return (key, name, args = {}) => callTool(this.#round, key, name, args);
  }

  get relay(): Call['relay'] {
    return (key, send) => relay(this.#round, key, send);
  }

  get defer(): Call['defer'] {
    return (cleanUp) => this.#round.defer(cleanUp);
  }

  get publish(): Call['publish'] {
    return (change) => publish(this.#round, change);
  }
}
