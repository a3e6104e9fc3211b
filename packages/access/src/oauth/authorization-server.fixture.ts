import type { OAuthClientProvider } from '@modelcontextprotocol/client';
import { exportJWK, generateKeyPair } from 'jose';
// @ts-expect-error It ships no types.
import Provider from 'oidc-provider';
import { listen } from '../site.fixture.js';

const REDIRECT_URL = 'http://127.0.0.1/callback';

export const introspection = { clientId: 'shop', clientSecret: 'a secret: with odd+characters' };

/** oidc-provider on loopback, with one user who agrees to everything. */
export async function startAuthorizationServer(accessTokenFormat: 'jwt' | 'opaque') {
  const { server, url: issuer } = await listen();
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const provider = new Provider(issuer, {
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: [crypto.randomUUID()] },
    clients: [
      { client_id: 'desk', token_endpoint_auth_method: 'none', redirect_uris: [REDIRECT_URL] },
      { client_id: 'shop', client_secret: introspection.clientSecret, grant_types: [], response_types: [] },
    ],
    findAccount: (_: unknown, accountId: string) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: 600, Grant: 600, Interaction: 600, Session: 600 },
    features: {
      devInteractions: { enabled: false },
      introspection: { enabled: true, allowedPolicy: () => true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: 'orders:read orders:write', accessTokenFormat }) },
    },
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return answer(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'ann', clientId: params.client_id });
    grant.addResourceScope(params.resource, params.scope);
    const consent = { grantId: await grant.save() };
    await provider.interactionFinished(request, response, { login: { accountId: 'ann' }, consent });
  });
  return issuer;
}

/** The part of a host application that keeps tokens and opens a browser. */
export function signInDesk() {
  const visits: URL[] = [];
  let tokens: Awaited<ReturnType<OAuthClientProvider['tokens']>>;
  let discovery: Parameters<NonNullable<OAuthClientProvider['saveDiscoveryState']>>[0] | undefined;
  let verifier = '';
  const authProvider: OAuthClientProvider = {
    redirectUrl: REDIRECT_URL,
    clientMetadata: { redirect_uris: [REDIRECT_URL] },
    clientInformation: () => ({ client_id: 'desk' }),
    tokens: () => tokens,
    saveTokens(saved) {
      tokens = saved;
    },
    discoveryState: () => discovery,
    saveDiscoveryState(saved) {
      discovery = saved;
    },
    codeVerifier: () => verifier,
    saveCodeVerifier(saved) {
      verifier = saved;
    },
    redirectToAuthorization: (url) => void visits.push(url),
  };

  /** Follows the last address that the client opened, up to the callback, and gives that one's parameters. */
  async function browse() {
    const cookies: string[] = [];
    let url = visits.at(-1) as URL;
    while (!url.href.startsWith(REDIRECT_URL)) {
      const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
      const location = response.headers.get('location');
      if (!location) throw new Error(await response.text());
      cookies.unshift(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')));
      url = new URL(location, url);
    }
    return url.searchParams;
  }

  return { authProvider, visits, browse, token: () => tokens?.access_token ?? '' };
}
