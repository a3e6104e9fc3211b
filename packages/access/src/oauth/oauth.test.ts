import type { HttpInfo } from '@plinth-mcp/envelope/contract';
import { describe, expect, it, vi } from 'vitest';
import { oauth } from '../index.js';
import { as, openSite, post, skipAhead } from '../site.fixture.js';
import { behindIssuer, inSeconds, publicUrl } from './issuer.fixture.js';

const WELL_KNOWN = '/.well-known/oauth-protected-resource';
const twoServers = (auth: ReturnType<typeof oauth>) =>
  openSite({ capabilities: [], servers: { a: { path: '/a', auth }, b: { path: '/b', auth } } });

describe('the protected resource', () => {
  it('is described from the public URL, whatever the request says', async () => {
    const { call, url, issuer } = await behindIssuer();
    const headers = { 'x-forwarded-host': 'other.example.com' };
    expect((await call(headers)).headers.get('www-authenticate')).toBe(
      `Bearer scope="read", resource_metadata="${publicUrl}${WELL_KNOWN}/mcp"`,
    );
    expect(await (await fetch(new URL(`${WELL_KNOWN}/mcp`, url), { headers })).json()).toEqual({
      resource: `${publicUrl}/mcp`,
      authorization_servers: [issuer],
      bearer_methods_supported: ['header'],
      scopes_supported: ['read'],
    });
  });

  it.each([
    ['https://MCP.example.com:443/', '/mcp'],
    [`${publicUrl}/mcp`, '/mcp'],
    [`${publicUrl}/shop/`, '/shop/mcp'],
  ])('at %s has the path %s', async (given, path) => {
    const { url } = await behindIssuer({ publicUrl: given });
    expect(await (await fetch(new URL(WELL_KNOWN + path, url))).json()).toMatchObject({ resource: publicUrl + path });
  });

  it('takes no token that another server has accepted', async () => {
    const { issuer, sign } = await behindIssuer();
    const { urls } = await twoServers(oauth({ issuer, publicUrl }));
    const caller = as(await sign({ aud: `${publicUrl}/a` }));
    expect((await post(urls.a as string, 'server/discover', {}, caller)).status).toBe(200);
    expect((await post(urls.b as string, 'server/discover', {}, caller)).status).toBe(401);
  });

  it('can have another audience, which no second server may share', async () => {
    const { statuses, sign, issuer } = await behindIssuer({ audience: 'api://shop' });
    expect(await statuses(as(await sign({ aud: 'api://shop' })), as(await sign()))).toEqual([200, 401]);
    await expect(twoServers(oauth({ issuer, publicUrl, audience: 'api://shop' }))).rejects.toThrow("each other's");
  });

  it('takes a token with no audience only from the listed clients, which no second server may share', async () => {
    const { call, sign, issuer } = await behindIssuer({ clientIds: ['desk'] });
    const statusOf = async (claims: object) => (await call(as(await sign({ aud: undefined, ...claims })))).status;
    expect({
      listed: await statusOf({ client_id: 'desk' }),
      other: await statusOf({ client_id: 'other' }),
      none: await statusOf({}),
      forAnotherServer: await statusOf({ client_id: 'desk', aud: `${publicUrl}/admin` }),
    }).toEqual({ listed: 200, other: 401, none: 401, forAnotherServer: 401 });
    await expect(twoServers(oauth({ issuer, publicUrl, clientIds: ['desk'] }))).rejects.toThrow('its own clientIds');
  });

  it.each([
    [{ issuer: 'http://id.example.com' }, 'issuer takes an https address'],
    [{ jwksUri: 'keys.json' }, 'jwksUri takes an https address'],
    [{ publicUrl: 'localhost:3000' }, 'publicUrl takes an address'],
    [{ issuer: 'https://login.example.com/common/v2.0' }, 'Say in `tenants` which ones to admit'],
    [{ issuer: 'https://login.example.com/common/v2.0', tenants: ['example.com'] }, 'tenant ids (GUIDs)'],
    [{ tenants: [] }, 'tenants needs an issuer that ends with'],
    [{ clientIds: [''] }, 'clientIds takes an array'],
    [{ timeoutMs: Number.NaN }, 'timeoutMs must be a whole number'],
    [{ introspection: { clientId: 'shop', clientSecret: '' } }, 'clientSecret'],
  ])('does not boot with %j', async (options, message) => {
    await expect(behindIssuer(options)).rejects.toThrow(message);
  });
});

describe('the principal option', () => {
  it('maps claims, can refuse, and cannot prolong a token', async () => {
    const { call, sign } = await behindIssuer({
      principal: async ({ org }) => (typeof org === 'string' ? { tenant: org, expiresAt: 9e15 } : undefined),
    });
    const exp = inSeconds(60);
    const { result } = await call(as(await sign({ org: 'acme', exp })));
    expect(JSON.parse(result.content[0].text)).toMatchObject({ id: 'ann', tenant: 'acme', expiresAt: exp * 1000 });
    expect((await call(as(await sign()))).status).toBe(401);
  });

  it('lets nobody in when it throws', async () => {
    const { call, sign } = await behindIssuer({ principal: () => Promise.reject(new Error('secret detail')) });
    const { status, error } = await call(as(await sign()));
    expect({ status, message: error.message }).toEqual({ status: 500, message: expect.not.stringContaining('secret') });
  });
});

describe('the token cache', () => {
  it('answers without a promise, and never after the token has expired', async () => {
    const { app, sign } = await behindIssuer();
    const http = { headers: as(await sign({ exp: inSeconds(30) })) } as unknown as HttpInfo;
    const authenticate = () => app.servers.default?.authenticate?.(http);
    const principal = await authenticate();
    expect(authenticate()).toBe(principal);
    skipAhead(30_000);
    await expect(authenticate()).rejects.toMatchObject({ status: 401 });
  });

  it('does not take other claims with the signature of a token that it has', async () => {
    const { statuses, sign } = await behindIssuer();
    const [ann, bob] = [await sign(), await sign({ sub: 'bob' })];
    const mixed = bob.replace(/[^.]+$/, ann.split('.')[2] as string);
    expect(await statuses(as(ann), as(mixed), as(ann))).toEqual([200, 401, 200]);
  });

  it('keeps only the most recently used tokens, and no refused one', async () => {
    const principal = vi.fn((_claims: Record<string, unknown>) => ({}));
    const { statuses, sign } = await behindIssuer({ cacheSize: 2, principal });
    const [a, b, c] = [as(await sign({ sub: 'a' })), as(await sign({ sub: 'b' })), as(await sign({ sub: 'c' }))];
    await statuses(a, b, as('made-up'), a, c, a, b);
    expect(principal.mock.calls.map(([{ sub }]) => sub)).toEqual(['a', 'b', 'c', 'b']);
  });
});

describe('introspection', () => {
  const introspection = { clientId: 'shop', clientSecret: 'a:b c' };

  it('asks once for a token, and hears of its revocation within a minute', async () => {
    const { call, statuses, state, hits } = await behindIssuer({ introspection });
    await Promise.all([call(as('op+que')), call(as('op+que'))]);
    expect(state.requests.at(-1)).toMatchObject({
      authorization: `Basic ${btoa('shop:a%3Ab%20c')}`,
      body: 'token=op%2Bque&token_type_hint=access_token',
    });
    state.verdict = { active: false };
    expect({ statuses: await statuses(as('op+que')), introspections: hits('/introspect') }).toEqual({
      statuses: [200],
      introspections: 1,
    });
    skipAhead(60_000);
    expect(await statuses(as('op+que'))).toEqual([401]);
  });

  it('checks issuer, expiry, audience and type itself', async () => {
    const { statuses, state } = await behindIssuer({ introspection, cacheMs: 0 });
    expect(await statuses(as('opaque'))).toEqual([200]);
    for (state.verdict of [
      { iss: 'https://other.example.com' },
      { exp: undefined },
      { exp: inSeconds(-1) },
      { aud: `${publicUrl}/admin` },
      { token_type: 'refresh_token' },
    ]) {
      expect(await statuses(as('opaque')), JSON.stringify(state.verdict)).toEqual([401]);
    }
  });

  it('takes an answer that names no issuer', async () => {
    const { statuses, state } = await behindIssuer({ introspection });
    state.verdict = { iss: undefined };
    expect(await statuses(as('opaque'))).toEqual([200]);
  });

  it.each([401, 500, 'hang', 'html'] as const)('gives 503 when the provider fails (%s)', async (fault) => {
    const { statuses, state } = await behindIssuer({ introspection, timeoutMs: fault === 'hang' ? 500 : 60_000 });
    // On a busy machine, even a working provider can miss the short limit.
    await expect.poll(() => statuses(as('first'))).toEqual([200]);
    state.fault = fault;
    expect(await statuses(as('second'))).toEqual([503]);
  });
});
