import { ProtocolError } from '@plinth-mcp/envelope';
import type { HttpInfo } from '@plinth-mcp/envelope/contract';
import type { Authenticate, AuthScheme } from '@plinth-mcp/server';
import { attempt } from '@plinth-mcp/server/extension';
import { LRUCache } from 'lru-cache';
import { addressKey } from './address-key.js';
import { type Counter, counterOpener, type LimitOptions, tooMany } from './counter.js';

const FAILURES = 'failed attempts to authenticate';
const PROVEN_CHARACTERS = 16 * 1024 * 1024;

/**
 * Wraps an `auth` so that an address which fails too often gets 429 for the rest of the window: were new credentials
 * still checked, guessing could go on. Those that have already worked from that address go on working.
 */
export function limitFailedAuth(auth: Authenticate | AuthScheme, options: LimitOptions): AuthScheme {
  const open = counterOpener(options, FAILURES);
  return {
    attach(server) {
      const scheme: ReturnType<AuthScheme['attach']> =
        typeof auth === 'function' ? { authenticate: auth } : auth.attach(server);
      const addressOf = addressKey(options, server.logger);
      const blockedUntil = new LRUCache<string, number>({ max: 10_000 });
      const proven = new LRUCache<string, true>({
        max: 10_000,
        maxSize: PROVEN_CHARACTERS,
        sizeCalculation: (_, credentials) => credentials.length,
      });
      let counter: Promise<Counter> | undefined;

      function refuseIfBlocked(address: string): void {
        const waitMs = (blockedUntil.get(address) ?? 0) - Date.now();
        if (waitMs > 0) throw tooMany(FAILURES, options, waitMs);
      }

      async function countFailure(address: string, credentials: string): Promise<undefined> {
        proven.delete(credentials);
        counter ??= open(server).catch((error: unknown) => {
          counter = undefined;
          throw error;
        });
        const waitMs = await (await counter)(address);
        if (waitMs === undefined) return undefined;
        blockedUntil.set(address, Date.now() + waitMs);
        throw tooMany(FAILURES, options, waitMs);
      }

      function authenticate(http: HttpInfo): ReturnType<Authenticate> {
        const address = addressOf(http);
        const { authorization } = http.headers;
        const credentials = `${address} ${authorization ?? ''}`;
        const isProven = proven.get(credentials);
        if (!isProven) refuseIfBlocked(address);
        return attempt(
          () => scheme.authenticate(http),
          (principal) => {
            // Guesses that were sent together may have brought a block on since this one began.
            if (!proven.has(credentials)) refuseIfBlocked(address);
            if (!principal) return countFailure(address, credentials);
            if (authorization && !isProven) proven.set(credentials, true);
            return principal;
          },
          async (error) => {
            if (error instanceof ProtocolError && error.status === 401) await countFailure(address, credentials);
            throw error;
          },
        );
      }

      const { challenge, documents } = scheme;
      return { authenticate, challenge, documents, spellScope: scheme.spellScope?.bind(scheme) };
    },
  };
}
