import { isJsonObject, type JsonObject } from '@plinth-mcp/envelope';
import { isDexAccessToken } from './dex.js';
import { InvalidToken } from './failures.js';

const ACCESS_TYPE = /(^|[/-])at\+jwt$/i;
const OTHER_TYPE = /\+jwt$|^(application\/)?(id|logout)[_-]?token$/i;
/** Where Cognito, Keycloak and ForgeRock say what a token is. */
const KIND_CLAIMS = ['token_use', 'typ', 'tokenName'];
const ACCESS_KIND = /^(bearer|access([_-]?token)?)$/i;
const OTHER_KIND = /^(id|logout|refresh|offline|serialized-id)([_-]?token)?$/i;
const LOGOUT_EVENT = 'http://schemas.openid.net/event/backchannel-logout';

/**
 * Refuses the other tokens that a provider signs with the same keys, such as ID tokens and logout tokens. `type` is the
 * `typ` of a JWT's header. Few providers send `at+jwt` there, so it cannot be required.
 */
export function requireAccessToken(claims: JsonObject, type?: unknown): void {
  const sign = signOfOtherKind(claims, typeof type === 'string' ? type : '');
  if (sign) throw new InvalidToken(`It is no access token: ${sign}`);
}

function signOfOtherKind(claims: JsonObject, type: string): string | undefined {
  const says = (kind: RegExp) =>
    KIND_CLAIMS.find((name) => typeof claims[name] === 'string' && kind.test(claims[name]));
  const isTyped = ACCESS_TYPE.test(type);
  if (!isTyped && OTHER_TYPE.test(type)) return 'the typ in its header says so';
  const other = says(OTHER_KIND);
  if (other) return `its ${other} is "${claims[other]}"`;
  if (isJsonObject(claims.events) && LOGOUT_EVENT in claims.events) return 'it has a logout event';
  // What a token says it is outweighs its claims: Keycloak can copy `nonce` to access tokens.
  return isTyped || says(ACCESS_KIND) || isDexAccessToken(claims) ? undefined : signOfIdToken(claims);
}

function signOfIdToken(claims: JsonObject): string | undefined {
  const first = (...names: string[]) => names.find((name) => claims[name] !== undefined);
  const hash = first('at_hash', 'c_hash', 's_hash');
  if (hash) return `it has ${hash}`;
  const hasScopes = first('scope', 'scp');
  const namesClient = first('client_id', 'azp', 'appid', 'cid');
  // The access tokens of Azure AD B2C have a nonce too.
  if (first('nonce') && !(hasScopes && namesClient)) return 'it has a nonce';
  if (hasScopes || namesClient) return undefined;
  // Entra's ID tokens can have the API's own audience and no nonce. Its access tokens always name their client.
  if (first('auth_time') || (first('tid') && first('ver'))) return 'it describes a sign-in, with no scope or client';
  return undefined;
}
