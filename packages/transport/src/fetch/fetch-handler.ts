import { isolatesRequests } from '@plinth-mcp/envelope/unstable';
import { HttpCore } from '../http/core.js';
import type { HttpOptions } from '../http/options.js';
import { appOf, type Servable } from '../http/servable.js';
import { type Execution, FetchTransaction } from './fetch-transaction.js';

// The web has no way to ask how large the heap is.
const PARSED_BYTES = 128 * 2 ** 20;
// Bun closes a connection that has been silent for 10 s.
const KEEP_ALIVE_MS = 5000;

/** What `createFetchHandler` takes. */
export interface FetchOptions<Context = unknown> extends HttpOptions {
  /** The peer's address, which a web `Request` does not have. Rate limits by address need it. */
  readonly addressOf?: (request: Request, context: Context) => string | undefined;
}

/** A web-standard handler. Its second argument reaches `auth` and middleware as `context`. The third is workerd's. */
export type FetchHandler<Context = unknown> = (
  request: Request,
  context?: Context,
  execution?: Execution,
) => Promise<Response>;

/** Makes a handler for workerd, Bun, Deno or Hono. An app answers at its servers' paths; one server, at any path. */
export function createFetchHandler<Context = unknown>(
  servable: Servable,
  options: FetchOptions<Context> = {},
): FetchHandler<Context> {
  const { keepAliveMs = KEEP_ALIVE_MS, addressOf } = options;
  const core = new HttpCore(servable, { ...options, keepAliveMs }, { anyPath: true, memory: () => PARSED_BYTES });
  const app = appOf(servable);
  // workerd allows no I/O at boot, so loaders may have to catch up in the first requests.
  let hasBeenReady = !isolatesRequests;

  return (request, context, third) =>
    new Promise((respond, reject) => {
      const execution = isolatesRequests ? third : undefined;
      const address = addressOf?.(request, context as Context);
      const transaction = new FetchTransaction(request, { context, address }, respond, core.waitingReplies, execution);
      if (hasBeenReady) return core.handle(transaction);
      const handle = (isReady: boolean) => {
        hasBeenReady ||= isReady;
        core.handle(transaction);
      };
      const handled = app.ready().then(handle).catch(reject);
      execution?.waitUntil(handled);
    });
}
