import { LRUCache } from 'lru-cache';
import type { TokenPrincipal } from './claims.js';
import { SharedWork } from './shared-work.js';

const CHARACTERS_PER_TOKEN = 2048;
const KEY_LENGTH = 32;

interface Accepted {
  readonly authorization: string;
  readonly principal: TokenPrincipal;
  readonly until: number;
}

/**
 * The credentials that were accepted, so that their next use needs no promise. Refused ones are never kept: made-up
 * tokens must not push out real ones.
 */
export class TokenCache {
  readonly #accepted: LRUCache<string, Accepted>;
  readonly #checks: SharedWork<TokenPrincipal | undefined>;
  readonly #maxAgeMs: number;

  constructor({ size, maxAgeMs }: { readonly size: number; readonly maxAgeMs: number }) {
    this.#accepted = new LRUCache({
      max: size,
      maxSize: size * CHARACTERS_PER_TOKEN,
      sizeCalculation: ({ authorization }) => authorization.length,
    });
    this.#checks = new SharedWork(size);
    this.#maxAgeMs = maxAgeMs;
  }

  /** The principal of credentials that were accepted recently. */
  get(authorization: string): TokenPrincipal | undefined {
    const known = this.#accepted.get(keyOf(authorization));
    return known?.authorization === authorization && Date.now() < known.until ? known.principal : undefined;
  }

  /** Runs `check` once for all who send these credentials meanwhile, and keeps the principal that it gives. */
  fill(authorization: string, check: () => Promise<TokenPrincipal | undefined>): Promise<TokenPrincipal | undefined> {
    return this.#checks.run(authorization, async () => {
      const latest = Date.now() + this.#maxAgeMs;
      const principal = await check();
      if (!principal) return undefined;
      const until = Math.min(principal.expiresAt, latest);
      if (until > Date.now()) this.#accepted.set(keyOf(authorization), { authorization, principal, until });
      return principal;
    });
  }
}

/** Hashing a whole JWT would be most of a cached request's cost. Its end, the signature, is as good a key. */
const keyOf = (authorization: string) => authorization.slice(-KEY_LENGTH);
