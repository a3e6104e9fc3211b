import * as oauth from 'oauth4webapi';
import { AuthorizationError, runStep } from './authorization-error.js';
import { authenticationOf, type ClientIdentity } from './client-authentication.js';
import { discoverAuthorizationServer } from './discovery.js';
import type { Network } from './network.js';
import type { Tokens } from './token-store.js';

/** Asks an issuer to revoke tokens (RFC 7009). Gives false if it has no way to. */
export async function revokeTokens(
  network: Network,
  issuer: string,
  identity: ClientIdentity,
  { accessToken, refreshToken }: Tokens,
): Promise<boolean> {
  const server = await discoverAuthorizationServer(network, issuer);
  if (!server.revocation_endpoint) return false;
  const client = { client_id: identity.clientId };
  const authentication = await authenticationOf(identity, server);

  async function revoke(token: string, type: 'access_token' | 'refresh_token'): Promise<boolean> {
    const options = { ...network.requestOptions, additionalParameters: { token_type_hint: type } };
    try {
      await runStep('The revocation', async () =>
        oauth.processRevocationResponse(await oauth.revocationRequest(server, client, authentication, token, options)),
      );
      return true;
    } catch (error) {
      // Issuers of JWTs often cannot revoke them, and some refuse a token that ended with its refresh token.
      const code = error instanceof AuthorizationError ? error.code : undefined;
      if (code === 'unsupported_token_type') return false;
      if (code === 'invalid_token') return true;
      throw error;
    }
  }

  if (refreshToken === undefined) return revoke(accessToken, 'access_token');
  const isRevoked = await revoke(refreshToken, 'refresh_token');
  await revoke(accessToken, 'access_token');
  return isRevoked;
}
