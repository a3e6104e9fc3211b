import { SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it, vi } from 'vitest';
import type { OAuthOptions } from '../index.js';
import { as, skipAhead } from '../site.fixture.js';
import { behindIssuer, inSeconds, newKey, publicUrl } from './issuer.fixture.js';

describe('a JWT', () => {
  it('gives a principal', async () => {
    const { call, sign } = await behindIssuer();
    const exp = inSeconds(60);
    const { result } = await call({ authorization: `bearer  ${await sign({ exp, scope: 'read  write' })}` });
    expect(JSON.parse(result.content[0].text)).toMatchObject({
      id: 'ann',
      scopes: ['read', 'write'],
      expiresAt: exp * 1000,
      claims: { sub: 'ann' },
    });
  });

  it('is accepted in the forms that providers issue', async () => {
    const { call, sign } = await behindIssuer({}, '/realms/shop');
    for (const changes of [
      { aud: ['account', `${publicUrl}/mcp`] },
      { aud: 'HTTPS://MCP.Example.com/mcp/' },
      { scope: undefined, scp: ['read'] },
      { scope: undefined, scp: 'read write' },
      { sub: undefined, client_id: 'robot' },
      { nbf: inSeconds(20) },
    ]) {
      expect((await call(as(await sign(changes)))).status, JSON.stringify(changes)).toBe(200);
    }
  });

  it("gives a client without a subject an id that is no user's, unless `principal` sets the id", async () => {
    async function idsWith(principal?: OAuthOptions['principal']) {
      const { call, sign } = await behindIssuer({ principal });
      async function idOf(claims: object) {
        const { status, result } = await call(as(await sign(claims)));
        return status === 200 ? JSON.parse(result.content[0].text).id : status;
      }
      return {
        user: await idOf({ sub: 'ann', client_id: 'desk' }),
        client: await idOf({ sub: undefined, client_id: 'ann' }),
        userNamedLikeClient: await idOf({ sub: 'client#ann' }),
        nameless: await idOf({ sub: undefined, client_id: '' }),
      };
    }
    expect(await idsWith()).toEqual({ user: 'ann', client: 'client#ann', userNamedLikeClient: 401, nameless: 401 });
    expect(await idsWith(({ sub, client_id }) => ({ id: String(sub ?? client_id ?? '') }))).toEqual({
      user: 'ann',
      client: 'ann',
      userNamedLikeClient: 'client#ann',
      nameless: 401,
    });
  });

  it('gets 401, and stays out of the log, when anything about it is wrong', async () => {
    const { call, sign, claims, state, logger } = await behindIssuer();
    const publicKeyAsSecret = new TextEncoder().encode(JSON.stringify(state.keys[0]?.jwk));
    const tokens = {
      expired: await sign({ exp: inSeconds(-1) }),
      endless: await sign({ exp: undefined }),
      early: await sign({ nbf: inSeconds(600) }),
      unsigned: new UnsecuredJWT(claims()).encode(),
      symmetric: await new SignJWT(claims()).setProtectedHeader({ alg: 'HS256' }).sign(publicKeyAsSecret),
      forged: await sign({}, await newKey('first')),
      'wrong issuer': await sign({ iss: 'https://other.example.com' }),
      'other server': await sign({ aud: `${publicUrl}/admin` }),
      'whole host': await sign({ aud: publicUrl }),
      'no audience': await sign({ aud: undefined }),
      'no subject': await sign({ sub: undefined }),
      'bound to a key': await sign({ cnf: { jkt: 'thumbprint' } }),
      'not a JWT': 'one.two.three',
      'not a token': 'two words',
    };
    for (const [fault, token] of Object.entries(tokens)) {
      const { status, headers } = await call(as(token));
      expect(status, fault).toBe(401);
      expect(headers.get('www-authenticate'), fault).toMatch(/^Bearer error="invalid_token", .*resource_metadata=/);
      expect(JSON.stringify(logger.debug.mock.calls)).not.toContain(token);
    }
    expect(logger.error).not.toHaveBeenCalled();
  });
});

describe('signing keys', () => {
  it('are fetched once for many callers', async () => {
    const { call, sign, hits } = await behindIssuer();
    const replies = await Promise.all([...'abcdefgh'].map(async (sub) => call(as(await sign({ sub })))));
    expect(replies.map(({ status }) => status)).toEqual(Array(8).fill(200));
    expect(hits('/keys')).toBe(1);
  });

  it('are picked up after a rotation, amid tokens with unknown key ids that share its one fetch', async () => {
    const { call, sign, hits, state } = await behindIssuer();
    const next = await newKey('second');
    const unknown = await Promise.all(Array.from({ length: 30 }, (_, n) => sign({}, { ...next, kid: `made-up-${n}` })));
    const [old, rotated] = [await sign(), await sign({}, next)];
    await call(as(old));
    state.keys = [next];
    const replies = await Promise.all([...unknown, rotated].map((token) => call(as(token))));
    expect(replies.map(({ status }) => status)).toEqual([...Array(30).fill(401), 200]);
    expect(hits('/keys')).toBeLessThanOrEqual(3);
  });

  it('stop counting within ten minutes of being withdrawn', async () => {
    const { statuses, sign, state } = await behindIssuer();
    const caller = as(await sign());
    expect(await statuses(caller)).toEqual([200]);
    state.keys = [await newKey('first')];
    skipAhead(600_001);
    expect(await statuses(caller)).toEqual([401]);
  });

  it('are all tried for a token that names none', async () => {
    const { statuses, sign, state } = await behindIssuer();
    const [second, stranger] = [await newKey(), await newKey()];
    state.keys.push(second);
    expect(await statuses(as(await sign({}, second)), as(await sign({}, stranger)))).toEqual([200, 401]);
  });
});

describe('a failing provider', () => {
  it.each([500, 'hang', 'redirect', 'html'] as const)(
    'gives 503 (%s), and is not asked for each caller',
    async (fault) => {
      const timeoutMs = fault === 'hang' ? 200 : 60_000;
      const { call, statuses, sign, state, logger, hits } = await behindIssuer({ timeoutMs });
      state.fault = fault;
      const { status, headers } = await call(as(await sign()));
      expect({ status, retryAfter: headers.get('retry-after') }).toEqual({ status: 503, retryAfter: '1' });
      expect(await statuses(as(await sign({ sub: 'bob' })), as('garbage'), {})).toEqual([503, 401, 401]);
      expect(hits('/.well-known/oauth-authorization-server')).toBeLessThanOrEqual(1);
      expect(hits('/moved')).toBe(0);
      expect(logger.error).toHaveBeenCalledOnce();
    },
  );

  it('lets callers in again once it is back', async () => {
    const { statuses, sign, state } = await behindIssuer();
    const caller = as(await sign());
    state.fault = 502;
    expect(await statuses(caller)).toEqual([503]);
    state.fault = undefined;
    await vi.waitFor(async () => expect(await statuses(caller)).toEqual([200]), { timeout: 10_000, interval: 250 });
  });

  it('leaves known keys working until they are too old to trust', async () => {
    const { statuses, sign, stop } = await behindIssuer();
    await statuses(as(await sign()));
    stop();
    const caller = as(await sign({ sub: 'bob' }));
    expect(await statuses(caller)).toEqual([200]);
    skipAhead(600_001);
    expect(await statuses(caller)).toEqual([503]);
  });

  it.each([
    [{ issuer: 'https://other.example.com' }, 'is for "https://other.example.com"'],
    [{ jwks_uri: 'data:application/json,{"keys":[]}' }, 'no https address in jwks_uri'],
  ])('is not trusted with the metadata %j', async (metadata, reason) => {
    const { statuses, sign, state, logger } = await behindIssuer();
    state.metadata = metadata;
    expect(await statuses(as(await sign()))).toEqual([503]);
    expect(logger.error.mock.calls[0]?.[0].err.message).toContain(reason);
  });
});
