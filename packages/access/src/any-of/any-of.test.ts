import type { HttpInfo } from '@plinth-mcp/envelope/contract';
import type { Authenticate, AuthScheme } from '@plinth-mcp/server';
import { describe, expect, it } from 'vitest';
import { anyOf, bearerTokens, limitFailedAuth, type OAuthOptions, oauth, rateLimit } from '../index.js';
import { publicUrl, startIssuer } from '../oauth/issuer.fixture.js';
import { as, openSite } from '../site.fixture.js';

const FIXED = 'fixed-token-0123456789';
const METADATA_PATH = '/.well-known/oauth-protected-resource/mcp';
const introspection = { clientId: 'shop', clientSecret: 'secret' };
const fixedFor = (id: string) => bearerTokens([{ token: FIXED, id, scopes: ['read'] }]);
const at = ({ issuer }: { issuer: string }, options?: Partial<OAuthOptions>) =>
  oauth({ issuer, publicUrl, ...options });

async function behind(...auths: (Authenticate | AuthScheme)[]) {
  const site = await openSite({ server: { auth: anyOf(...auths), scopes: ['read'] } });
  /** The id of a token's bearer, or else the status. */
  async function idOf(token: string | Promise<string>, headers = {}) {
    const { status, result } = await site.call({ ...as(await token), ...headers });
    return status === 200 ? JSON.parse(result.content[0].text).id : status;
  }
  return { ...site, idOf };
}

describe('ids', () => {
  it('name their issuer when there are several, so that each caller has its own rate limit', async () => {
    const [a, b] = [await startIssuer(), await startIssuer()];
    const { idOf } = await behind(at(a), at(b), fixedFor('ann'));
    expect({ a: await idOf(a.sign()), b: await idOf(b.sign()), fixed: await idOf(FIXED) }).toEqual({
      a: `${a.issuer}#ann`,
      b: `${b.issuer}#ann`,
      fixed: 'ann',
    });
    const use = [rateLimit({ per: 'principal', limit: 1, windowSeconds: 3600 })];
    const { statuses } = await openSite({ server: { auth: anyOf(at(a), at(b)), use } });
    expect(await statuses(as(await a.sign()), as(await b.sign()), as(await b.sign()))).toEqual([200, 200, 429]);
  });

  it('stay plain for one issuer beside fixed tokens, unless a fixed token has that id', async () => {
    const a = await startIssuer();
    const { idOf } = await behind(fixedFor('robot'), at(a));
    expect({
      ann: await idOf(a.sign()),
      namesake: await idOf(a.sign({ sub: 'robot' })),
      namesakeOfThat: await idOf(a.sign({ sub: `${a.issuer}#robot` })),
      fixed: await idOf(FIXED),
    }).toEqual({
      ann: 'ann',
      namesake: `${a.issuer}#robot`,
      namesakeOfThat: `${a.issuer}#${a.issuer}#robot`,
      fixed: 'robot',
    });
  });

  it("stay plain with keepIds, which does not let an issuer name another's subject", async () => {
    const [a, b] = [await startIssuer(), await startIssuer()];
    const { idOf } = await behind(at(b), at(a, { keepIds: true }));
    expect({ ann: await idOf(a.sign()), posing: await idOf(a.sign({ sub: `${b.issuer}#ann` })) }).toEqual({
      ann: 'ann',
      posing: `${a.issuer}#${b.issuer}#ann`,
    });
  });

  it("of an issuer and of the app's own function never meet", async () => {
    const a = await startIssuer();
    const byHeader = async ({ headers }: HttpInfo) =>
      headers['x-user'] ? { id: String(headers['x-user']), scopes: ['read'], claims: {} } : undefined;
    const { idOf } = await behind(byHeader, at(a));
    expect({
      issuer: await idOf(a.sign()),
      own: await idOf('none', { 'x-user': 'ann' }),
      posing: await idOf('none', { 'x-user': `${a.issuer}#ann` }),
    }).toEqual({ issuer: `${a.issuer}#ann`, own: 'ann', posing: 401 });
  });
});

it('leads clients to every issuer', async () => {
  const [a, b] = [await startIssuer(), await startIssuer()];
  const { url, call } = await behind(fixedFor('robot'), at(a), at(b), at(a, { audience: 'api://shop' }));
  const challengeFor = async (headers = {}) => (await call(headers)).headers.get('www-authenticate');
  const rest = `scope="read", resource_metadata="${publicUrl}${METADATA_PATH}"`;
  expect({
    metadata: await (await fetch(new URL(METADATA_PATH, url))).json(),
    noToken: await challengeFor(),
    wrongToken: await challengeFor(as(await a.sign({ iss: b.issuer }))),
    noScope: await challengeFor(as(await b.sign({ scope: 'other' }))),
  }).toMatchObject({
    metadata: { resource: `${publicUrl}/mcp`, authorization_servers: [a.issuer, b.issuer], scopes_supported: ['read'] },
    noToken: `Bearer ${rest}`,
    wrongToken: `Bearer error="invalid_token", ${rest}`,
    noScope: `Bearer error="insufficient_scope", ${rest}`,
  });
});

it("keeps one issuer's outage from the callers of the others", async () => {
  const [a, b] = [await startIssuer(), await startIssuer()];
  const { idOf } = await behind(at(a), at(b, { keepIds: true }), fixedFor('robot'));
  a.state.fault = 500;
  expect({ a: await idOf(a.sign()), b: await idOf(b.sign()), fixed: await idOf(FIXED) }).toEqual({
    a: 503,
    b: 'ann',
    fixed: 'robot',
  });
});

it('shows no provider a fixed token or the token of another', async () => {
  const [a, b, c] = [await startIssuer(), await startIssuer(), await startIssuer()];
  const startingWith = (start: string) => ({
    introspection: { ...introspection, recognizes: (token: string) => token.startsWith(start) },
  });
  const { idOf } = await behind(at(a, startingWith('f')), at(b, startingWith('b')), at(c), fixedFor('robot'));
  expect({
    fixed: await idOf(FIXED),
    b: await idOf('b-opaque'),
    c: await idOf(c.sign()),
    expired: await idOf(c.sign({ exp: 1 })),
    shownToA: a.hits('/introspect'),
    shownToB: b.hits('/introspect'),
  }).toEqual({ fixed: 'robot', b: `${b.issuer}#ann`, c: `${c.issuer}#ann`, expired: 401, shownToA: 0, shownToB: 1 });
});

it('answers without a promise for a token that the last issuer has accepted', async () => {
  const [a, b] = [await startIssuer(), await startIssuer()];
  const { app } = await behind(async () => undefined, at(a), at(b));
  const http = { headers: as(await b.sign()) } as unknown as HttpInfo;
  const principal = await app.servers.default?.authenticate?.(http);
  expect(app.servers.default?.authenticate?.(http)).toBe(principal);
});

const [one, two] = [{ issuer: 'https://one.example.com' }, { issuer: 'https://two.example.com' }];

it.each([
  { auths: [], message: 'anyOf takes one or more' },
  { auths: [at(one, { keepIds: true }), at(two, { keepIds: true })], message: 'Only one issuer can have keepIds' },
  { auths: [at(one), at(two, { publicUrl: 'https://other.example.com' })], message: 'the same publicUrl' },
  { auths: [at(one, { introspection }), at(two, { introspection })], message: "would be shown other issuers' tokens" },
  { auths: [at(one), limitFailedAuth(at(two), { limit: 1 })], message: 'Wrap the anyOf instead' },
])('does not boot, saying "$message"', async ({ auths, message }) => {
  await expect(behind(...auths)).rejects.toThrow(message);
});
