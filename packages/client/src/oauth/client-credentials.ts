import { assertRegistered, type RegisteredClient } from './client-authentication.js';
import { createOAuth, type OAuth, type OAuthOptions } from './oauth.js';
import { requestTokens, scopeParameter, type TokenSource } from './token-request.js';

/** What `clientCredentials` takes. */
export interface ClientCredentialsOptions extends OAuthOptions, RegisteredClient {}

/**
 * Gets tokens for the program itself, with no user.
 *
 * @example
 * const auth = clientCredentials({ issuer: 'https://login.example.com', clientId: 'reports', clientSecret });
 * const client = connectHttp('https://example.com/mcp', { auth });
 */
export function clientCredentials(options: ClientCredentialsOptions): OAuth {
  const { issuer, clientId, clientSecret, privateKey } = options;
  assertRegistered(options);
  if (!clientSecret && !privateKey) throw new TypeError('clientCredentials needs a `clientSecret` or a `privateKey`');
  const request = (source: TokenSource, scopes: readonly string[]) =>
    requestTokens(source, options, 'client_credentials', scopeParameter(scopes));
  return createOAuth(options, {
    name: `client_credentials ${issuer} ${clientId}`,
    issuer,
    identity: () => options,
    authorize: async (wanted) => ({ tokens: await request(wanted, wanted.scopes) }),
    canRefresh: () => true,
    refresh: (source, { scopes }) => request(source, scopes),
  });
}
