import type { Endpoint, Lifecycle, Limits } from '@plinth-mcp/envelope/contract';
import { encodeError, InFlight, invalidRequest, isolatesRequests } from '@plinth-mcp/envelope/unstable';
import { MemoryBudget, replyBudget } from '../memory-budget.js';
import { HttpChannel, type HttpSettings, JSON_HEADERS } from './http-channel.js';
import { checkDuration, type HttpOptions } from './options.js';
import { OriginPolicy } from './origins.js';
import { QuietCalls } from './quiet-calls.js';
import type { HttpTransaction } from './records.js';
import { ResourceMetadata } from './resource-metadata.js';
import { appOf, endpointsOf, type Servable } from './servable.js';
import { WaitingReplies } from './waiting-replies.js';

type Route = (transaction: HttpTransaction) => void;

/** What an adapter knows of where it runs. */
export interface Mounting {
  /** A single server answers wherever its host has mounted it. */
  readonly anyPath?: boolean;
  /** Other hosts can connect, whatever the options say. */
  readonly exposed?: boolean;
  /** The default for `parsedBytes`. */
  readonly memory: () => number;
}

const RECEIVING_BYTES = 512 * 2 ** 20;
const HEALTH_PATHS = { live: '/healthz', ready: '/readyz' };

/** The Streamable HTTP binding, for any adapter. */
export class HttpCore {
  /** The requests that servers have taken and not yet answered. */
  readonly inFlight: InFlight<HttpChannel> = new InFlight();
  readonly waitingReplies: WaitingReplies;
  readonly limits: Limits;
  /** While true, the readiness endpoint says no. */
  isDraining = false;
  readonly #routes = new Map<string, Route>();
  readonly #otherwise: Route | undefined;

  constructor(servable: Servable, options: HttpOptions, { anyPath = false, exposed = false, memory }: Mounting) {
    const origins = new OriginPolicy(options);
    const { keepAliveMs = 15_000, health } = options;
    checkDuration('keepAliveMs', keepAliveMs);
    const [first] = endpointsOf(servable);
    if (!first) throw new TypeError('The app has no server to serve');
    this.limits = first.limits;
    this.waitingReplies = new WaitingReplies(replyBudget(options), first.logger);
    const receivable = Math.max(RECEIVING_BYTES, ...endpointsOf(servable).map(({ limits }) => limits.messageBytes));
    const settings: HttpSettings = {
      origins,
      exposed: exposed || origins.isOpen,
      keepAliveMs,
      quietCalls: isolatesRequests ? undefined : new QuietCalls(this.inFlight, keepAliveMs),
      inFlight: this.inFlight,
      parsed: new MemoryBudget('parsedBytes', options.parsedBytes, memory),
      receiving: new MemoryBudget('receivingBytes', options.receivingBytes, () => receivable),
    };
    const isMounted = anyPath && !('servers' in servable);
    const serve = (endpoint: Endpoint, document?: string): Route => {
      const metadata = ResourceMetadata.of(endpoint, isMounted);
      return (transaction) => {
        const channel = new HttpChannel(endpoint, transaction, settings, metadata);
        channel.start(metadata?.isAskedFor(transaction) ? metadata.document : document);
      };
    };

    if (health) this.#addHealth(health === true ? HEALTH_PATHS : health, appOf(servable));
    for (const endpoint of endpointsOf(servable)) {
      for (const [path, json] of endpoint.documents) this.#routes.set(path, serve(endpoint, JSON.stringify(json)));
      this.#routes.set(endpoint.path, serve(endpoint));
    }
    this.#otherwise = isMounted ? serve(first) : undefined;
  }

  /** Answers a request. One for a path that is not ours goes to `next`, or else gets 404. */
  handle(transaction: HttpTransaction, next?: () => void): void {
    const { path } = transaction;
    const route = this.#routes.get(path) ?? this.#routes.get(path.replace(/\/$/, '')) ?? this.#otherwise;
    if (route) route(transaction);
    else if (next) next();
    else transaction.send(404, JSON_HEADERS, encodeError(undefined, invalidRequest('No MCP server has this path')));
  }

  /** Probes come by address, not by name, and learn nothing, so they skip the host check. */
  #addHealth(paths: typeof HEALTH_PATHS, app: Lifecycle): void {
    const report = (transaction: HttpTransaction, isWell: boolean) =>
      transaction.send(isWell ? 200 : 503, { 'content-type': 'text/plain' }, isWell ? 'ok\n' : 'not ready\n');
    // Probes that overlap share one check, so that a flood of them does not reach the database. On workerd a
    // check would never end once its own client had left.
    let checking: Promise<boolean> | undefined;
    this.#routes.set(paths.live, (transaction) => report(transaction, true));
    this.#routes.set(paths.ready, async (transaction) => {
      if (isolatesRequests) checking = undefined;
      checking ??= app.ready().finally(() => {
        checking = undefined;
      });
      report(transaction, (await checking) && !this.isDraining);
    });
  }
}
