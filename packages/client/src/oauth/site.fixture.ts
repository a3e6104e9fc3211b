import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { oauth } from '@plinth-mcp/access';
import { defineTool } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { createListener } from '@plinth-mcp/transport/node';
// @ts-expect-error It ships no types.
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';
import { type Auth, connectHttp, type HttpClientOptions } from '../index.js';

const signingKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });

async function listen() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** oidc-provider on loopback, with one user. `grants` lists the type of each token request that succeeded. */
async function startProvider(clients: object[], canRevoke: boolean) {
  const { server, url: issuer } = await listen();
  const state = { agrees: true, isDown: false, grants: [] as string[], registrations: 0, revokedGrants: 0 };
  const provider = new Provider(issuer, {
    jwks: { keys: [signingKey] },
    cookies: { keys: [crypto.randomUUID()] },
    clients,
    findAccount: (_: unknown, accountId: string) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: 100, ClientCredentials: 100, RefreshToken: 400, Grant: 9000, Interaction: 600, Session: 9000 },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      clientCredentials: { enabled: true },
      revocation: { enabled: canRevoke },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: 'read write audit', accessTokenFormat: 'jwt' }) },
    },
  });
  provider.on('grant.success', ({ oidc }: { oidc: { params: { grant_type: string } } }) =>
    state.grants.push(oidc.params.grant_type),
  );
  provider.on('registration_create.success', () => state.registrations++);
  provider.on('grant.revoked', () => state.revokedGrants++);
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (state.isDown && request.url?.startsWith('/token')) return response.writeHead(503).end();
    if (!request.url?.startsWith('/interaction/')) return answer(request, response);
    if (!state.agrees) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'ann', clientId: params.client_id });
    grant.addOIDCScope('offline_access');
    grant.addResourceScope(params.resource, params.scope);
    const consent = { grantId: await grant.save() };
    await provider.interactionFinished(request, response, { login: { accountId: 'ann' }, consent });
  });
  return { issuer, state };
}

/** A Plinth app with servers at /mcp and /other, behind that provider. */
export async function startSite(clients: object[] = [], { canRevoke = true } = {}) {
  const { issuer, state } = await startProvider(clients, canRevoke);
  const { server, url } = await listen();
  const auth = oauth({ issuer, publicUrl: url });
  const whoami = (name: string, on: string, scopes: string[] = []) =>
    defineTool({ name, server: on, scopes, run: (_, { principal }) => principal?.id });
  const app = await createApp({
    info: { name: 'site', version: '1' },
    capabilities: [
      whoami('read', 'main'),
      whoami('write', 'main', ['write']),
      whoami('audit', 'main', ['audit']),
      whoami('read', 'other'),
    ],
    servers: { main: { path: '/mcp', auth, scopes: ['read'] }, other: { path: '/other', auth, scopes: ['read'] } },
  });
  onTestFinished(app.close);
  const sent: { path: string | undefined; authorization: string | undefined }[] = [];
  server.on(
    'request',
    ({ method, url: path, headers }) => method === 'POST' && sent.push({ path, authorization: headers.authorization }),
  );
  server.on('request', createListener(app));

  function connect(source: Auth, path = '/mcp', options: HttpClientOptions = {}) {
    const client = connectHttp(url + path, { auth: source, ...options });
    onTestFinished(() => client.close());
    return client;
  }
  return { issuer, provider: state, url: `${url}/mcp`, sent, connect };
}

/** Follows redirects with cookies, as a browser does, and gives the last page. */
export async function browse(start: string | URL): Promise<string> {
  const cookies: string[] = [];
  for (let url = new URL(start); ; ) {
    const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
    const location = response.headers.get('location');
    const page = await response.text();
    if (!location && !response.ok) throw new Error(page);
    if (!location) return page;
    cookies.unshift(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')));
    url = new URL(location, url);
  }
}

export const textOf = (result: { content: readonly object[] }) => (result.content[0] as { text: string }).text;
