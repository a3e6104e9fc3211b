/** What an app knows about its callers. Add members by augmenting this interface of `@plinth-mcp/registry`. */
export interface Claims {
  readonly [claim: string]: unknown;
}

/** Who is calling. Whatever is bound to a principal is bound to its tenant and id. */
export interface Principal {
  readonly id: string;
  readonly tenant?: string;
  readonly scopes: readonly string[];
  /** When the credentials stop being valid, in milliseconds since the epoch. */
  readonly expiresAt?: number;
  readonly claims: Claims;
}

/** Text that is equal for two principals exactly when their tenant and id are. No principal is one identity too. */
export function identityOf(principal: Pick<Principal, 'id' | 'tenant'> | undefined): string {
  return principal ? JSON.stringify([principal.tenant ?? null, principal.id]) : 'null';
}
