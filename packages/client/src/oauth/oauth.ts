import type { Auth } from '../http/auth.js';
import type { Flow } from './flow.js';
import { GrantKeeper } from './grant-keeper.js';
import { Network, type NetworkOptions } from './network.js';
import { Renewer } from './renewer.js';
import type { TokenStore } from './token-store.js';

/** What every way of getting tokens takes. */
export interface OAuthOptions extends NetworkOptions {
  /** Where to keep tokens. By default, in memory. */
  readonly store?: TokenStore | undefined;
  /** Scopes to ask for from the start, in place of those in the server's metadata. Those of a challenge are added. */
  readonly scopes?: readonly string[] | undefined;
}

/** The `auth` of any number of clients. It keeps each server's tokens apart. */
export interface OAuth extends Required<Auth> {
  /** Deletes what is kept for a server, so that the next request signs in again. */
  forget(url: string | URL): Promise<void>;
  /**
   * Deletes what is kept for a server, and revokes its tokens at the issuer. Gives false if the issuer has no way to
   * revoke them. If it refuses or cannot be reached, this rejects, and the tokens are deleted all the same.
   */
  signOut(url: string | URL): Promise<boolean>;
}

/** An `auth` that gets its tokens by one flow. */
export function createOAuth(options: OAuthOptions, flow: Flow): OAuth {
  const store = options.store ?? new Map<string, string>();
  const servers = new Map<string, { readonly keeper: GrantKeeper; readonly renewer: Renewer }>();

  function serverAt(url: string) {
    let server = servers.get(url);
    if (!server) {
      const network = new Network(url, options);
      const keeper = new GrantKeeper(network, flow, store, `${url} ${flow.name}`);
      server = { keeper, renewer: new Renewer(network, flow, keeper, options.scopes) };
      servers.set(url, server);
    }
    return server;
  }

  function keeperOf(url: string | URL): GrantKeeper {
    const { origin, pathname, search } = new URL(url);
    return serverAt(origin + pathname + search).keeper;
  }

  return {
    token: (url) => serverAt(url).keeper.token(),
    renew: (url, refusal) => serverAt(url).renewer.renew(refusal),
    forget: (url) => keeperOf(url).save(undefined),
    signOut: (url) => keeperOf(url).signOut(),
  };
}
