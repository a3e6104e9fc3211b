import { quote } from '@plinth-mcp/envelope';
import type { AuthRefusal } from '../http/auth.js';
import { AuthorizationError } from './authorization-error.js';
import { type Challenge, parseChallenge } from './challenge.js';
import { discoverAuthorizationServer, discoverResource, type ResourceMetadata } from './discovery.js';
import type { Flow } from './flow.js';
import type { GrantKeeper } from './grant-keeper.js';
import type { Network } from './network.js';
import { SharedWork } from './shared-work.js';
import type { Grant } from './token-store.js';

/** Answers one server's refusals: with a refresh, a new grant, or a grant with more scopes. */
export class Renewer {
  readonly #network: Network;
  readonly #flow: Flow;
  readonly #keeper: GrantKeeper;
  readonly #ownScopes: readonly string[] | undefined;
  readonly #renewal = new SharedWork<void>();
  /** The challenges of the requests that are waiting, so that one sign-in can serve them all. */
  readonly #waiting = new Set<Challenge>();
  /** The last grant that this process asked for. Asking for the same again would change nothing. */
  #lastGranted: Grant | undefined;

  constructor(network: Network, flow: Flow, keeper: GrantKeeper, scopes: readonly string[] | undefined) {
    this.#network = network;
    this.#flow = flow;
    this.#keeper = keeper;
    this.#ownScopes = scopes;
  }

  /** Gets a better token if it can, and says whether the request is worth sending again. */
  async renew(refusal: AuthRefusal): Promise<boolean> {
    const challenge = parseChallenge(refusal.challenge);
    if (refusal.status === 403 && challenge.error !== 'insufficient_scope') return false;
    if (isReplaced(refusal, this.#keeper.grant)) return true;
    if (this.#wouldRepeat(refusal, challenge)) return false;
    this.#waiting.add(challenge);
    try {
      await this.#renewal.join(refusal.signal, (signal) => this.#renew(refusal, challenge, signal));
      return true;
    } finally {
      this.#waiting.delete(challenge);
    }
  }

  #wouldRepeat({ status, token, renewals }: AuthRefusal, { scopes }: Challenge): boolean {
    const last = this.#lastGranted;
    if (!last || token === undefined) return false;
    if (status === 403) return scopes.every((scope) => last.scopes.includes(scope));
    return renewals > 0 && token === last.tokens?.accessToken;
  }

  async #renew(refusal: AuthRefusal, challenge: Challenge, signal: AbortSignal): Promise<void> {
    const keeper = this.#keeper;
    if (isReplaced(refusal, await keeper.reload())) return;
    const metadata = await discoverResource(this.#network, challenge.metadataUrl);
    const issuer = this.#chooseIssuer(metadata);
    const current = () => {
      const { grant } = keeper;
      return grant?.issuer === issuer && grant.resource === metadata.resource ? grant : undefined;
    };
    if (refusal.status === 401 && refusal.token && refusal.renewals === 0 && current()) {
      await keeper.refresh(refusal.token);
      if (isReplaced(refusal, keeper.grant)) return;
    }
    const previous = current();
    // The issuer may have dropped our registration and never send the user back. The next try must not depend on it.
    if (refusal.status === 401 && keeper.grant) await keeper.save(undefined);
    await this.#authorize(metadata, issuer, previous, signal);
  }

  async #authorize(
    metadata: ResourceMetadata,
    issuer: string,
    previous: Grant | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const network = this.#network;
    const { resource } = metadata;
    const server = await discoverAuthorizationServer(network, issuer);
    signal.throwIfAborted();
    const challenged = [...this.#waiting].flatMap(({ scopes }) => scopes);
    const basic = this.#ownScopes ?? (challenged.length > 0 ? [] : (metadata.scopes_supported ?? []));
    const scopes = [...new Set([...(previous?.scopes ?? []), ...basic, ...challenged])];
    const granted = await this.#flow.authorize({ network, server, resource, scopes, previous, signal });
    this.#lastGranted = { resource, issuer, scopes, ...granted };
    await this.#keeper.save(this.#lastGranted);
  }

  #chooseIssuer({ authorization_servers: offered }: ResourceMetadata): string {
    const own = this.#flow.issuer;
    const issuer = own ?? offered.find((one) => one === this.#keeper.grant?.issuer) ?? offered[0] ?? '';
    if (offered.includes(issuer)) return issuer;
    const problem = `${this.#network.server.origin} takes tokens from ${quote(offered.join(', '))}`;
    throw new AuthorizationError(`The client is registered with ${quote(issuer)}, but ${problem}`);
  }
}

/** Whether there is a newer token than the one that was refused. */
function isReplaced({ token }: AuthRefusal, grant: Grant | undefined): boolean {
  return grant?.tokens !== undefined && grant.tokens.accessToken !== token;
}
