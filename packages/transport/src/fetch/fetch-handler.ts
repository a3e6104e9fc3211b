import { HttpCore, type Servable } from '../http/core.js';
import type { HttpOptions } from '../http/options.js';
import { FetchTransaction } from './fetch-transaction.js';

// The web has no way to ask how large the heap is.
const PARSED_BYTES = 128 * 2 ** 20;

/** What `createFetchHandler` takes. */
export interface FetchOptions<Context = unknown> extends HttpOptions {
  /** The peer's address, which a web `Request` does not have. Rate limits by address need it. */
  readonly addressOf?: (request: Request, context: Context) => string | undefined;
}

/** A web-standard handler. Its second argument reaches `auth` and middleware as `context`. */
export type FetchHandler<Context = unknown> = (request: Request, context?: Context) => Promise<Response>;

/** Makes a handler for workerd, Bun, Deno or Hono. An app answers at its servers' paths; one server, at any path. */
export function createFetchHandler<Context = unknown>(
  servable: Servable,
  options: FetchOptions<Context> = {},
): FetchHandler<Context> {
  const core = new HttpCore(servable, options, { anyPath: true, memory: () => PARSED_BYTES });
  return (request, context) =>
    new Promise((respond) => {
      core.handle(new FetchTransaction(request, context, options.addressOf?.(request, context as Context), respond));
    });
}
