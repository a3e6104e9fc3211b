import { describe, expect, it } from 'vitest';
import { as } from '../site.fixture.js';
import { behindIssuer } from './issuer.fixture.js';

const introspection = { clientId: 'shop', clientSecret: 'secret' };
const events = { 'http://schemas.openid.net/event/backchannel-logout': {} };

/** A `sub` as Dex writes it, with each field's tag and length before it. */
const dexSubject = (...fields: string[]) => Buffer.from(fields.join(''), 'latin1').toString('base64url');
const ofDex = { sub: dexSubject('\x0a\x03ann', '\x12\x05local'), at_hash: 'hash', nonce: 'n', auth_time: 1 };

type Tokens = Record<string, { header?: string; claims?: object }>;

// Each has this server's audience and, unless it says otherwise, a scope.
const OTHER_TOKENS: Tokens = {
  'typed as a logout token': { header: 'logout+jwt' },
  'typed as an ID token': { header: 'application/id_token+JWT' },
  'typed as a security event': { header: 'secevent+jwt' },
  'typed as an authorization grant': { header: 'oauth-id-jag+jwt' },
  'with a logout event': { claims: { events } },
  'with a logout event, typed as an access token': { header: 'at+jwt', claims: { events } },
  'with token_use id': { claims: { token_use: 'id' } },
  'with the claim typ ID': { claims: { typ: 'ID' } },
  'with the claim typ Refresh': { claims: { typ: 'Refresh' } },
  'with tokenName id_token': { claims: { tokenName: 'id_token' } },
  'with at_hash': { claims: { at_hash: 'hash', azp: 'desk' } },
  'with at_hash, called a bearer token': { claims: { at_hash: 'hash', token_type: 'Bearer' } },
  'of Dex, with c_hash': { claims: { ...ofDex, c_hash: 'hash' } },
  'of Dex, without at_hash': { claims: { ...ofDex, at_hash: undefined } },
  "with at_hash, and a subject that only begins like Dex's": { claims: { ...ofDex, sub: dexSubject('\x0a\x03anna') } },
  'with c_hash': { claims: { c_hash: 'hash' } },
  'with a nonce and no client': { claims: { nonce: 'n' } },
  'with a nonce and no scope': { claims: { nonce: 'n', azp: 'desk', scope: undefined } },
  'with only the time of a sign-in': { claims: { auth_time: 1, scope: undefined } },
};

const ACCESS_TOKENS: Tokens = {
  plain: { header: 'JWT' },
  'of RFC 9068': { header: 'application/AT+JWT', claims: { auth_time: 1, acr: '1', amr: ['pwd'], nonce: 'n' } },
  'with a nonce, called a bearer token': { claims: { typ: 'Bearer', nonce: 'n', sid: 's' } },
  'with a nonce, a scope and a client': { claims: { nonce: 'n', azp: 'desk' } },
  'of Dex': { claims: ofDex },
  'of Dex, for a client': { claims: { ...ofDex, sub: dexSubject('\x0a\x05robot') } },
  'of Dex, for a long LDAP name': {
    claims: { ...ofDex, sub: dexSubject('\x0a\x82\x01', 'n'.repeat(130), '\x12\x04ldap') },
  },
  'with token_use access': { claims: { token_use: 'access', auth_time: 1 } },
  'with claims of its own called typ and events': { claims: { typ: 'employee', events: ['launch'] } },
};

describe.each([
  { way: 'verified', options: {} },
  { way: 'introspected', options: { introspection } },
])('a JWT that is $way', ({ options }) => {
  it.each([
    { kind: 'another kind of token', tokens: OTHER_TOKENS, status: 401 },
    { kind: 'an access token', tokens: ACCESS_TOKENS, status: 200 },
  ])('gets $status if it is $kind', async ({ tokens, status }) => {
    const { call, sign, state } = await behindIssuer(options);
    for (const [name, { header, claims = {} }] of Object.entries(tokens)) {
      state.verdict = { ...('scope' in claims && { scope: undefined }), ...('sub' in claims && { sub: claims.sub }) };
      expect((await call(as(await sign(claims, undefined, header)))).status, name).toBe(status);
    }
  });
});

it('an opaque token gets 401 if the answer about it describes another kind of token', async () => {
  const { call, state } = await behindIssuer({ introspection });
  for (const [name, { claims }] of Object.entries(OTHER_TOKENS)) {
    if (!claims) continue;
    state.verdict = claims;
    expect((await call(as('opaque'))).status, name).toBe(401);
  }
});
