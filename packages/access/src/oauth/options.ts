import type { Claims, Principal } from '@plinth-mcp/envelope/contract';
import type { Server } from '@plinth-mcp/server';
import type { MaybePromise } from '@plinth-mcp/server/extension';

/** How this server signs in at the provider. */
export interface ClientOptions {
  readonly clientId: string;
  readonly clientSecret: string;
  /** By default, the one in the issuer's metadata. */
  readonly endpoint?: string | undefined;
}

/** How this server asks the provider about tokens. */
export interface IntrospectionOptions extends ClientOptions {
  /** Tells this provider's opaque tokens from those of others, which it must not see. `anyOf` may need it. */
  readonly recognizes?: ((token: string) => boolean) | undefined;
}

/** What `oauth` takes. */
export interface OAuthOptions {
  /** The identity provider, exactly as its tokens name it in `iss`. */
  readonly issuer: string;
  /** Where clients reach the app, such as `https://mcp.example.com`. With a server's path, it is that server's audience. */
  readonly publicUrl: string;
  /** For a provider that cannot put the server's URL in `aud`: what it puts there for this one server. */
  readonly audience?: string | undefined;
  /** For a provider whose tokens have no `aud`, as Cognito's: the clients that were made for this one server. */
  readonly clientIds?: readonly string[] | undefined;
  /** For a provider that is asked for `<prefix>read` and returns `read`, as Entra: that prefix. Definitions can leave it out. */
  readonly scopePrefix?: string | undefined;
  /** For Entra's multi-tenant issuer: the ids of the tenants to admit, or a function that returns `true` for them. */
  readonly tenants?: readonly string[] | ((tenantId: string) => MaybePromise<boolean>) | undefined;
  /** Within `anyOf`, gives this issuer's callers the ids that they would have without it. One issuer may have this. */
  readonly keepIds?: boolean | undefined;
  /** By default, the one in the issuer's metadata. */
  readonly jwksUri?: string | undefined;
  /** Asks the provider about each token, as opaque tokens need, instead of verifying a JWT. */
  readonly introspection?: IntrospectionOptions | undefined;
  /**
   * Maps a valid token's claims to members that replace the default ones: `id` from `sub`, or else
   * `client#<client_id>`; `scopes` from `scope` or `scp`; and all the claims. `undefined` refuses the token. The result is
   * cached with the token.
   */
  readonly principal?: (claims: Claims, server: Server) => MaybePromise<Partial<Principal> | undefined>;
  /** How long one request to the provider may take. Default 5 seconds. */
  readonly timeoutMs?: number;
  /** How long an accepted token goes unchecked, if it does not expire sooner. Default 1 minute; 0 checks each time. */
  readonly cacheMs?: number;
  /** How many accepted tokens each server keeps. Default 10,000. */
  readonly cacheSize?: number;
}
