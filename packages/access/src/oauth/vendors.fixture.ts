import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import type { OAuthOptions } from '../index.js';
import { listen } from '../site.fixture.js';
import { inSeconds, publicUrl } from './issuer.fixture.js';

// Mocks of identity providers. Paths, metadata and claims follow the documentation that each one names.

const resource = `${publicUrl}/mcp`;
export const TENANT = 'aaaabbbb-0000-cccc-1111-dddd2222eeee';
export const PERSONAL_ACCOUNTS = '9188040d-6c67-4c5b-b112-36a304b66dad';
const API_CLIENT_ID = '00001111-aaaa-2222-bbbb-3333cccc4444';
const OPENID = '/.well-known/openid-configuration';
const OAUTH = '/.well-known/oauth-authorization-server';

export interface Vendor {
  /** The issuer's path. */
  readonly path: string;
  readonly keysPath: string;
  /** Paths of metadata, each with what differs from a document that has `issuer` and `jwks_uri`. */
  readonly metadata: (origin: string) => Record<string, object>;
  /** As in the table of docs/sign-in.md. */
  readonly settings: Partial<OAuthOptions>;
  /** What clients must ask for. */
  readonly scope?: string;
  readonly type?: string;
  readonly accessToken: (origin: string) => object;
  /** Without a nonce, which is optional. */
  readonly idToken: (origin: string) => object;
}

const entraClaims = (origin: string) => ({
  iss: `${origin}/${TENANT}/v2.0`,
  aud: API_CLIENT_ID,
  tid: TENANT,
  oid: 'bbbbbbbb-1111-2222-3333-cccccccccccc',
  ver: '2.0',
});

/** "Access tokens in the Microsoft identity platform", and its claims reference. */
const entra: Vendor = {
  path: `/${TENANT}/v2.0`,
  keysPath: '/common/discovery/v2.0/keys',
  metadata: () => ({ [`/${TENANT}/v2.0${OPENID}`]: {} }),
  settings: { audience: API_CLIENT_ID, scopePrefix: `${resource}/` },
  scope: `${resource}/orders.read`,
  type: 'JWT',
  accessToken: (origin) => ({ ...entraClaims(origin), azp: 'desk', azpacr: '0', scp: 'orders.read' }),
  idToken: (origin) => ({ ...entraClaims(origin), preferred_username: 'ann@example.com', roles: ['Reader'] }),
};

/** "Access Token Profiles". */
const auth0: Vendor = {
  path: '/',
  keysPath: '/.well-known/jwks.json',
  metadata: () => ({ [OPENID]: {} }),
  settings: {},
  scope: 'read:orders',
  type: 'JWT',
  accessToken: (origin) => ({ aud: [resource, `${origin}/userinfo`], azp: 'desk', scope: 'openid read:orders' }),
  idToken: () => ({ aud: 'desk', sid: 'session' }),
};

/** "Understanding the access token", and "Scopes, M2M, and APIs with resource servers". */
const cognito: Vendor = {
  path: '/eu-west-1_Example',
  keysPath: '/eu-west-1_Example/.well-known/jwks.json',
  metadata: () => ({ [`/eu-west-1_Example${OPENID}`]: {} }),
  settings: { clientIds: ['desk'] },
  scope: `${resource}/orders.read`,
  accessToken: () => ({ token_use: 'access', client_id: 'desk', auth_time: 1, scope: `${resource}/orders.read` }),
  idToken: () => ({ token_use: 'id', aud: 'desk', auth_time: 1, 'cognito:username': 'ann' }),
};

export const VENDORS = {
  Auth0: auth0,
  'Auth0 with the RFC 9068 profile': {
    ...auth0,
    type: 'at+jwt',
    accessToken: () => ({ aud: resource, client_id: 'desk', jti: 'one', scope: 'read:orders' }),
  },
  // "OpenID Connect & OAuth 2.0 API", for a custom authorization server.
  Okta: {
    path: '/oauth2/aus1example',
    keysPath: '/oauth2/aus1example/v1/keys',
    metadata: () => ({ [`/oauth2/aus1example${OAUTH}`]: {}, [`/oauth2/aus1example${OPENID}`]: {} }),
    settings: {},
    scope: 'orders.read',
    accessToken: () => ({ ver: 1, jti: 'AT.1', aud: resource, cid: 'desk', scp: ['orders.read'], auth_time: 1 }),
    idToken: () => ({ ver: 1, jti: 'ID.1', aud: resource, amr: ['pwd'], auth_time: 1, at_hash: 'hash' }),
  },
  // "Integrating with Model Context Protocol". The nonce is that of the mapper "Nonce backwards compatible".
  Keycloak: {
    path: '/realms/shop',
    keysPath: '/realms/shop/protocol/openid-connect/certs',
    metadata: () => ({ [`/realms/shop${OPENID}`]: {} }),
    settings: {},
    scope: 'orders:read',
    type: 'JWT',
    accessToken: () => ({ typ: 'Bearer', aud: [resource, 'account'], azp: 'desk', nonce: 'n', scope: 'orders:read' }),
    idToken: () => ({ typ: 'ID', aud: ['desk', resource], azp: 'desk', sid: 'session' }),
  },
  'Entra ID': entra,
  'Entra ID for several tenants': {
    ...entra,
    path: '/organizations/v2.0',
    metadata: (origin) => ({ [`/organizations/v2.0${OPENID}`]: { issuer: `${origin}/{tenantid}/v2.0` } }),
    settings: { ...entra.settings, tenants: [TENANT] },
  },
  Cognito: cognito,
  'Cognito with resource binding': {
    ...cognito,
    settings: {},
    accessToken: (origin) => ({ ...cognito.accessToken(origin), aud: resource }),
  },
  // AuthKit's "Model Context Protocol" guide, whose OAuth metadata has no jwks_uri.
  WorkOS: {
    path: '',
    keysPath: '/oauth2/jwks',
    metadata: () => ({ [OAUTH]: { jwks_uri: undefined }, [OPENID]: {} }),
    settings: {},
    accessToken: () => ({ aud: resource, org_id: 'org_1', sid: 'consent_1', jti: 'one' }),
    idToken: () => ({ aud: 'desk', email: 'ann@example.com', email_verified: true }),
  },
  // "How Clerk implements OAuth", with the instance's `aud_claim_enabled` setting.
  Clerk: {
    path: '',
    keysPath: '/.well-known/jwks.json',
    metadata: () => ({ [OAUTH]: {} }),
    settings: {},
    scope: 'orders:read',
    type: 'at+jwt',
    accessToken: () => ({ aud: [resource], client_id: 'desk', jti: 'oat_1', scope: 'profile orders:read' }),
    idToken: () => ({ aud: 'desk', email: 'ann@example.com' }),
  },
  // server/tokens/issuer.go in Dex's source. The subject is the user `ann` of the connector `local`.
  Dex: {
    path: '/dex',
    keysPath: '/dex/keys',
    metadata: () => ({ [`/dex${OPENID}`]: {} }),
    settings: { audience: 'shop' },
    accessToken: () => ({ sub: 'CgNhbm4SBWxvY2Fs', aud: ['shop', 'desk'], azp: 'desk', at_hash: 'one' }),
    idToken: () => ({ sub: 'CgNhbm4SBWxvY2Fs', aud: ['shop', 'desk'], azp: 'desk', at_hash: 'two', c_hash: 'code' }),
  },
} satisfies Record<string, Vendor>;

const { publicKey, privateKey } = await generateKeyPair('RS256');
const jwk = await exportJWK(publicKey);

/** Serves a vendor's metadata and keys on loopback. Only Entra's keys name an issuer. */
export async function startVendor(vendor: Vendor) {
  const { url: origin } = await listen((request, response) => {
    const document = documents[request.url ?? ''];
    response.writeHead(document ? 200 : 404).end(JSON.stringify(document));
  });
  const issuer = origin + vendor.path;
  const keyFor = (kid: string, tenant: string) => ({ ...jwk, kid, issuer: `${origin}/${tenant}/v2.0` });
  const keys =
    vendor.keysPath === entra.keysPath
      ? [keyFor('main', '{tenantid}'), keyFor('personal', PERSONAL_ACCOUNTS)]
      : [{ ...jwk, kid: 'main' }];
  const documents: Record<string, object> = { [vendor.keysPath]: { keys } };
  for (const [path, own] of Object.entries(vendor.metadata(origin))) {
    documents[path] = { issuer, jwks_uri: origin + vendor.keysPath, ...own };
  }
  const sign = (claims: object, { kid = 'main', typ = vendor.type } = {}) =>
    new SignJWT({ iss: issuer, sub: 'ann', iat: inSeconds(0), exp: inSeconds(3600), ...claims })
      .setProtectedHeader({ alg: 'RS256', kid, typ })
      .sign(privateKey);
  return { origin, issuer, sign };
}
