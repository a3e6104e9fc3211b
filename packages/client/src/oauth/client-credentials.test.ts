import { generateKeyPairSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { skipAhead } from '../scripted-server.fixture.js';
import { clientCredentials, discoverIssuers } from './index.js';
import { startSite, textOf } from './site.fixture.js';

const service = { client_id: 'job-1', grant_types: ['client_credentials'], response_types: [], redirect_uris: [] };
const clientSecret = 'a secret: with odd+characters';

it('gets a token, more scopes, and a new token when that expires', async () => {
  const { connect, provider, url, issuer } = await startSite([{ ...service, client_secret: clientSecret }]);
  expect(await discoverIssuers(url)).toEqual([issuer]);
  const client = connect(clientCredentials({ issuer, clientId: 'job-1', clientSecret }));
  expect(textOf(await client.callTool('read'))).toBe('job-1');
  await client.callTool('write');
  skipAhead(120);
  await Promise.all([client.callTool('write'), client.callTool('read')]);
  expect(provider.grants).toHaveLength(3);
  await expect(
    connect(clientCredentials({ issuer, clientId: 'job-1', clientSecret: 'wrong' })).discover(),
  ).rejects.toMatchObject({ code: 'invalid_client' });
});

it.each([
  { type: 'rsa', options: { modulusLength: 2048 } },
  { type: 'ec', options: { namedCurve: 'P-256' } },
  { type: 'ed25519', options: {} },
])('signs with an $type key', async ({ type, options }) => {
  const pair = generateKeyPairSync(type as 'ec', options as { namedCurve: string });
  const jwks = { keys: [{ ...pair.publicKey.export({ format: 'jwk' }), kid: 'k1' }] };
  const { connect, issuer } = await startSite([{ ...service, token_endpoint_auth_method: 'private_key_jwt', jwks }]);
  const privateKey = String(pair.privateKey.export({ type: 'pkcs8', format: 'pem' }));
  const client = connect(clientCredentials({ issuer, clientId: 'job-1', privateKey, keyId: 'k1' }));
  expect(textOf(await client.callTool('read'))).toBe('job-1');
});

it('refuses bad settings at once', () => {
  expect(() => clientCredentials({ issuer: '', clientId: 'a', clientSecret })).toThrow('`issuer`');
  expect(() => clientCredentials({ issuer: 'https://login.test', clientId: 'a' })).toThrow('`clientSecret`');
});
