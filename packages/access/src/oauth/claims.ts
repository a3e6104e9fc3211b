import type { JsonObject } from '@plinth-mcp/envelope';
import type { Claims, Principal } from '@plinth-mcp/envelope/contract';
import { deepFreeze } from '@plinth-mcp/server/extension';
import { InvalidToken } from './failures.js';
import { canonicalAudience, withPrefix } from './protected-resource.js';

const CLIENT_PREFIX = 'client#';

/** A principal from a token, which always has an expiry. */
export interface TokenPrincipal extends Principal {
  readonly expiresAt: number;
}

/** How a token shows that it is for a server. */
export interface Recipient {
  readonly audience: string;
  readonly clientIds: readonly unknown[];
}

/** Makes the checks that every token gets, however it was read. */
export function checkClaims(claims: JsonObject, { audience, clientIds }: Recipient): Claims {
  const { exp, aud, cnf, client_id: clientId } = claims;
  if (typeof exp !== 'number') throw new InvalidToken('It has no expiry');
  if (exp * 1000 <= Date.now()) throw new InvalidToken('It has expired');
  const audiences = [aud ?? []].flat();
  if (audiences.length === 0) {
    if (typeof clientId !== 'string' || !clientIds.includes(clientId)) {
      throw new InvalidToken(`It has no audience, and its client_id ${JSON.stringify(clientId)} is not in clientIds`);
    }
  } else if (!audiences.some((one) => typeof one === 'string' && canonicalAudience(one) === audience)) {
    throw new InvalidToken(`Its audience is ${JSON.stringify(aud)}, not "${audience}"`);
  }
  // Taking it without proof of that key would undo the protection that its issuer gave it.
  if (cnf) throw new InvalidToken('It is bound to a key, so it is no bearer token');
  return deepFreeze(claims) as Claims;
}

/** The principal for checked claims, with what the app mapped them to. `tenant` is the token's, if there are several. */
export function principalOf(
  claims: Claims,
  mapped: Partial<Principal> | undefined,
  { tenant, scopePrefix }: { readonly tenant: string | undefined; readonly scopePrefix: string },
): TokenPrincipal {
  if (!mapped) throw new InvalidToken('The `principal` option refused it');
  // Definitions can spell a scope with the prefix or without.
  const full = scopesOf(claims).map((scope) => withPrefix(scopePrefix, scope));
  const granted = scopePrefix ? [...full.map((scope) => scope.slice(scopePrefix.length)), ...full] : full;
  const defaults = { id: mapped.id ?? defaultId(claims), ...(tenant && { tenant }), scopes: granted, claims };
  const { id, scopes, ...rest } = { ...defaults, ...mapped };
  if (typeof id !== 'string' || id === '') throw new InvalidToken('It names no subject');
  return {
    ...rest,
    // A subject means something only within its tenant, so that must be in either the tenant or the id.
    id: tenant && rest.tenant !== tenant && !mapped.id ? `${tenant}#${id}` : id,
    scopes: Object.freeze(scopes?.slice() ?? []),
    expiresAt: Math.min((claims.exp as number) * 1000, mapped.expiresAt ?? Number.POSITIVE_INFINITY),
  };
}

/** A provider does not keep the ids of its clients apart from those of its users, and a client may choose its own. */
function defaultId({ sub, client_id: clientId }: Claims): unknown {
  if (typeof sub === 'string' && sub.startsWith(CLIENT_PREFIX)) {
    throw new InvalidToken(`Its subject begins with "${CLIENT_PREFIX}", as only the ids of clients may`);
  }
  return sub ?? (typeof clientId === 'string' && clientId && CLIENT_PREFIX + clientId);
}

function scopesOf({ scope, scp }: Claims): readonly string[] {
  return [scope ?? scp].flat().flatMap((text) => (typeof text === 'string' ? text.split(' ').filter(Boolean) : []));
}
