import type { Limits } from '@plinth-mcp/envelope/contract';
import type { AppOptions, ServerOptions } from '../api/options.js';

const KIB = 1024;

/** Entries in a page, unless the app says otherwise. Some clients read only the first page. */
export const DEFAULT_PAGE_SIZE = 1000;

/** The limits of an app that sets none. */
export const DEFAULT_LIMITS: Limits = {
  messageBytes: 16 * KIB * KIB,
  jsonDepth: 128,
  uriLength: 8 * KIB,
  receiveMs: 30_000,
  handlerMs: 5 * 60_000,
  settleMs: 30_000,
  shutdownMs: 10_000,
  stateBytes: 64 * KIB,
  stateTtlMs: 15 * 60_000,
  problems: 20,
  requestsInFlight: 10_000,
  subscriptions: 10_000,
  subscribedUris: 1000,
  backlogBytes: 256 * KIB,
};

/** The app's limits, with the defaults for those that it leaves out. */
export function limitsOf({ limits }: AppOptions): Limits {
  const given = Object.entries(limits ?? {}).filter(([, value]) => value !== undefined);
  return Object.freeze({ ...DEFAULT_LIMITS, ...Object.fromEntries(given) });
}

/** Where a server answers over HTTP. A closing slash makes no difference. */
export function pathOf({ path = '/mcp' }: ServerOptions): string {
  return path.length > 1 ? path.replace(/\/$/, '') : path;
}
