import type { ClientIdentity } from './client-authentication.js';
import type { Registration } from './registration.js';
import type { TokenSource } from './token-request.js';
import type { Grant, Tokens } from './token-store.js';

/** One request for a new grant. */
export interface GrantRequest extends TokenSource {
  readonly scopes: readonly string[];
  /** The grant that this one replaces, if it came from the same issuer. */
  readonly previous: Grant | undefined;
  readonly signal: AbortSignal;
}

/** One of OAuth's ways to get tokens. */
export interface Flow {
  /** Keeps this flow's entries in a store apart from those of other flows and clients. */
  readonly name: string;
  /** The only issuer that may be used, if the client's credentials belong to one. */
  readonly issuer: string | undefined;
  /** Who the client is to the issuer, given the registration that a grant has, if any. */
  identity(registration: Registration | undefined): ClientIdentity;
  authorize(request: GrantRequest): Promise<Pick<Grant, 'tokens' | 'registration'>>;
  /** Whether `refresh` has what it needs. */
  canRefresh(grant: Grant): boolean;
  /** Gets new tokens for a grant, without the user. */
  refresh(source: TokenSource, grant: Grant): Promise<Tokens>;
}
