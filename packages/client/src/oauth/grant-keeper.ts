import type { MaybePromise } from '@plinth-mcp/envelope/unstable';
import { ClientError } from '../errors.js';
import { AuthorizationError } from './authorization-error.js';
import { discoverAuthorizationServer } from './discovery.js';
import type { Flow } from './flow.js';
import type { Network } from './network.js';
import { revokeTokens } from './revocation.js';
import { type Grant, readGrant, type TokenStore, writeGrant } from './token-store.js';

/** Errors that say the authorization server is in trouble, and nothing about the grant. */
const TRANSIENT_CODES = new Set([
  undefined,
  'server_error',
  'temporarily_unavailable',
  'slow_down',
  'too_many_requests',
]);

/** Holds the grant for one server, in memory and in the store, and refreshes its tokens. */
export class GrantKeeper {
  readonly #network: Network;
  readonly #flow: Flow;
  readonly #store: TokenStore;
  readonly #key: string;
  #grant: Grant | undefined;
  #loaded: Promise<unknown> | undefined;
  #refreshing: Promise<void> | undefined;
  /** Counts saves, so that slow work can tell that what it started from has been replaced. */
  #saves = 0;
  #isStored = true;

  constructor(network: Network, flow: Flow, store: TokenStore, key: string) {
    this.#network = network;
    this.#flow = flow;
    this.#store = store;
    this.#key = key;
  }

  get grant(): Grant | undefined {
    return this.#grant;
  }

  /** The access token, refreshed first if it is about to expire. */
  token(): MaybePromise<string | undefined> {
    const tokens = this.#grant?.tokens;
    return tokens && !isPast(tokens.renewAt) ? tokens.accessToken : this.#freshToken();
  }

  /** Reads the store again, since another process may have signed in or refreshed. */
  async reload(): Promise<Grant | undefined> {
    const saves = this.#saves;
    if (!this.#isStored) return this.#grant;
    const stored = await readGrant(this.#store, this.#key);
    if (saves === this.#saves) this.#grant = stored;
    return this.#grant;
  }

  async save(grant: Grant | undefined): Promise<void> {
    const saves = ++this.#saves;
    this.#grant = grant;
    this.#isStored = false;
    await writeGrant(this.#store, this.#key, grant);
    if (saves === this.#saves) this.#isStored = true;
  }

  /**
   * Replaces an access token without the user, or drops it if the issuer has ended the grant. Callers share one
   * refresh, and none can cancel it: its reply may hold the only copy of the next refresh token.
   */
  refresh(accessToken: string): Promise<void> {
    this.#refreshing ??= this.#withLock(() => this.#refresh(accessToken)).finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  /** Deletes the grant, then revokes its tokens. Gives false if the issuer has no way to. */
  async signOut(): Promise<boolean> {
    // A running refresh is about to replace the tokens that must be revoked.
    await this.#refreshing?.catch(() => {});
    const grant = await this.#withLock(async () => {
      const latest = await this.reload();
      await this.save(undefined);
      return latest;
    });
    if (!grant?.tokens) return true;
    return revokeTokens(this.#network, grant.issuer, this.#flow.identity(grant.registration), grant.tokens);
  }

  #withLock<T>(work: () => Promise<T>): Promise<T> {
    return this.#store.lock?.(this.#key, work) ?? work();
  }

  async #freshToken(): Promise<string | undefined> {
    this.#loaded ??= this.reload().catch((error) => {
      this.#loaded = undefined;
      throw error;
    });
    await this.#loaded;
    const tokens = this.#grant?.tokens;
    if (tokens && isPast(tokens.renewAt)) {
      await this.refresh(tokens.accessToken).catch((error) => {
        // The old token may still work. If not, its refusal shows whether the server has moved to another issuer.
        if (!(error instanceof AuthorizationError || error instanceof ClientError)) throw error;
      });
    }
    return this.#grant?.tokens?.accessToken;
  }

  async #refresh(accessToken: string): Promise<void> {
    const grant = await this.reload();
    if (!grant?.tokens || !this.#flow.canRefresh(grant)) return;
    if (grant.tokens.accessToken !== accessToken && !isPast(grant.tokens.renewAt)) return;
    const saves = this.#saves;
    const next = await this.#refreshed(grant);
    if (saves !== this.#saves) return;
    // Without a lock, a refusal may only mean that another process was quicker, and its tokens must stay.
    if (!next?.tokens && (await this.reload())?.tokens?.accessToken !== grant.tokens.accessToken) return;
    await this.save(next);
  }

  async #refreshed(grant: Grant): Promise<Grant | undefined> {
    const network = this.#network;
    const server = await discoverAuthorizationServer(network, grant.issuer);
    try {
      return { ...grant, tokens: await this.#flow.refresh({ network, server, resource: grant.resource }, grant) };
    } catch (error) {
      if (!(error instanceof AuthorizationError) || TRANSIENT_CODES.has(error.code)) throw error;
      return error.code === 'invalid_grant' ? { ...grant, tokens: undefined } : undefined;
    }
  }
}

function isPast(time: number | undefined): boolean {
  return typeof time === 'number' && time <= Date.now();
}
