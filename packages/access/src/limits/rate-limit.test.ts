import { defineResourceTemplate, defineTool, relayResult } from '@plinth-mcp/registry';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { describe, expect, it, vi } from 'vitest';
import { type LimitOptions, limitFailedAuth, type RateLimitOptions, rateLimit } from '../index.js';
import { as, byName, openSite, post, skipAhead, whoami } from '../site.fixture.js';

const [ann, bob] = [as('ann'), as('bob')];
const via = (address: string) => ({ 'x-forwarded-for': address });
const trustedProxies = ['127.0.0.1'];
const limited = (options: RateLimitOptions, capabilities: Parameters<typeof openSite>[0]['capabilities'] = [whoami]) =>
  openSite({ capabilities, server: { auth: byName, use: [rateLimit(options)] } });

/** One store for several apps, as a database is for several processes. */
function sharedStore() {
  const limiters = new Map<string, RateLimiterMemory>();
  const consume = vi.fn((key: string, limiter: RateLimiterMemory): Promise<unknown> => limiter.consume(key));
  const store: LimitOptions['store'] = (settings) => {
    const limiter = limiters.get(JSON.stringify(settings)) ?? new RateLimiterMemory(settings);
    limiters.set(JSON.stringify(settings), limiter);
    return { consume: (key) => consume(key, limiter) };
  };
  return { store, consume };
}

describe('rateLimit', () => {
  it('gives a principal 429 with Retry-After until the window ends', async () => {
    const { statuses, call } = await limited({ per: 'principal', limit: 2, windowSeconds: 30 });
    expect(await statuses(ann, ann, bob)).toEqual([200, 200, 200]);
    const { status, headers, error } = await call(ann);
    expect({ status, code: error.code }).toEqual({ status: 429, code: -31429 });
    expect(Number(headers.get('retry-after'))).toSatisfy((seconds) => seconds > 20 && seconds <= 30);
    skipAhead(30_000);
    expect(await statuses(ann)).toEqual([200]);
  });

  it('tells tenants apart', async () => {
    const { statuses } = await openSite({
      server: {
        auth: ({ headers }) => ({ id: 'ann', tenant: headers.tenant, scopes: [], claims: {} }),
        use: [rateLimit({ per: 'principal', limit: 1 })],
      },
    });
    expect(await statuses({ tenant: 'a' }, { tenant: 'b' }, { tenant: 'a' })).toEqual([200, 200, 429]);
  });

  it('believes a forwarded address only from a trusted proxy', async () => {
    const { statuses } = await openSite({ server: { use: [rateLimit({ per: 'address', limit: 1 })] } });
    expect(await statuses(via('192.0.2.1'), via('192.0.2.2'))).toEqual([200, 429]);
  });

  it.each(['address', 'principal'] as const)('per %s counts a /64, or a mapped address, as one caller', async (per) => {
    const { statuses } = await openSite({ server: { use: [rateLimit({ per, limit: 1, trustedProxies })] } });
    const callers = ['2001:db8::1', '2001:db8::ffff:2', '2001:db8:0:1::1', '192.0.2.1', '::ffff:192.0.2.1'];
    expect(await statuses(...callers.map(via))).toEqual([200, 429, 200, 200, 429]);
  });

  it('does not reveal a hidden tool, and counts neither outsiders nor made-up names', async () => {
    const { store, consume } = sharedStore();
    const secret = defineTool({ name: 'x', scopes: ['s'], guard: (s) => s.principal?.id === 'ann', run: () => 'ok' });
    const { call } = await limited({ per: 'capability', limit: 1, store }, [secret]);
    const attempts = () => Promise.all([call(bob, 'x'), call(bob, 'made-up'), call(ann, 'x')]);
    const before = (await attempts()).map(({ error }) => error);
    expect(before.map(({ code }) => code)).toEqual([-32602, -32602, -31403]);
    expect(consume).not.toHaveBeenCalled();
    expect({ first: (await call(as('ann s'), 'x')).status, second: (await call(as('ann s'), 'x')).status }).toEqual({
      first: 200,
      second: 429,
    });
    expect((await attempts()).map(({ error }) => error)).toEqual(before);
  });

  it('counts a template as one capability, also where its guard goes by the URI', async () => {
    const inbox = defineResourceTemplate({
      name: 'inbox',
      uriTemplate: 'mail://{user}/{page}',
      guard: ({ principal, variables }) => variables?.user === principal?.id,
      read: () => 'mail',
    });
    const { send } = await limited({ per: ['principal', 'capability'], limit: 1 }, [inbox]);
    const read = async (uri: string, caller = ann) => (await send('resources/read', { uri }, caller)).status;
    expect({
      first: await read('mail://ann/1'),
      otherPage: await read('mail://ann/2'),
      otherUser: await read('mail://bob/1', bob),
    }).toEqual({ first: 200, otherPage: 429, otherUser: 200 });
  });

  it('counts a tool that another tool calls, but not the work of the app itself', async () => {
    const outer = defineTool({
      name: 'outer',
      run: async (_, call) => relayResult(await call.callTool('inner', 'whoami')),
    });
    const { call, app } = await limited({ per: 'principal', only: [whoami], limit: 1 }, [whoami, outer]);
    expect({ first: (await call(ann, 'outer')).status, second: (await call(ann, 'outer')).status }).toEqual({
      first: 200,
      second: 429,
    });
    const principal = byName({ headers: ann });
    expect(await app.servers.default?.dispatch('tools/call', { name: 'whoami' }, { principal })).toBeDefined();
  });

  it.each([{ limit: Number.NaN }, { limit: 0 }, { windowSeconds: 0 }, { per: [] }])('refuses %j', (options) => {
    expect(() => rateLimit({ per: 'address', limit: 1, ...options })).toThrow(Object.keys(options)[0]);
  });
});

describe('a shared store', () => {
  it('makes one allowance for all processes, and one for each server', async () => {
    const use = [rateLimit({ per: 'principal', limit: 1, store: sharedStore().store })];
    const servers = { a: { path: '/a', auth: byName, use }, b: { path: '/b', auth: byName, use } };
    const [one, two] = [await openSite({ capabilities: [], servers }), await openSite({ capabilities: [], servers })];
    const visit = async (url = '') => (await post(url, 'server/discover', {}, ann)).status;
    expect({
      first: await visit(one.urls.a),
      otherProcess: await visit(two.urls.a),
      otherServer: await visit(two.urls.b),
    }).toEqual({ first: 200, otherProcess: 429, otherServer: 200 });
  });

  it.each([() => Promise.reject(new Error('down')), () => new Promise(() => {})])(
    'that fails leaves the limit to the process, and is tried again later',
    async (fail) => {
      const { store, consume } = sharedStore();
      const { statuses, logger } = await limited({ per: 'principal', limit: 2, store, storeTimeoutMs: 50 });
      await statuses(ann);
      consume.mockImplementationOnce(fail);
      expect(await statuses(ann, ann, bob)).toEqual([200, 429, 200]);
      expect({ storeCalls: consume.mock.calls.length, errorsLogged: logger.error.mock.calls.length }).toEqual({
        storeCalls: 2,
        errorsLogged: 1,
      });
      await vi.waitUntil(async () => (await statuses(as(crypto.randomUUID()))) && consume.mock.calls.length > 2, {
        timeout: 10_000,
        interval: 250,
      });
    },
  );
});

describe('limitFailedAuth', () => {
  it('blocks an address that keeps failing, before its credentials are looked at', async () => {
    const auth = vi.fn(byName);
    const { statuses } = await openSite({ server: { auth: limitFailedAuth(auth, { limit: 2, trustedProxies }) } });
    const bad = via('192.0.2.1');
    const [good, guess] = [
      { ...bad, ...ann },
      { ...bad, ...bob },
    ];
    expect(await statuses(good, good, good, bad, bad, bad, guess)).toEqual([200, 200, 200, 401, 401, 429, 429]);
    expect(auth).toHaveBeenCalledTimes(6);
    expect(await statuses({ ...via('192.0.2.2'), ...ann })).toEqual([200]);
    skipAhead(60_000);
    expect(await statuses(guess, bad)).toEqual([200, 401]);
  });

  it('goes on checking credentials that have worked from a blocked address, until they fail', async () => {
    const auth = vi.fn(byName);
    const { statuses } = await openSite({ server: { auth: limitFailedAuth(auth, { limit: 1, trustedProxies }) } });
    expect(await statuses({ ...via('192.0.2.2'), ...bob }, ann, {}, {})).toEqual([200, 200, 401, 429]);
    expect(await statuses(ann, bob)).toEqual([200, 429]);
    auth.mockReturnValueOnce(undefined);
    expect(await statuses(ann, ann)).toEqual([429, 429]);
  });

  it("keeps a scheme's challenge, and holds no outage against a caller", async () => {
    const authenticate = vi.fn(byName).mockRejectedValueOnce(new Error('down'));
    const scheme = { attach: () => ({ authenticate, challenge: { realm: 'shop' } }) };
    const { statuses, call } = await openSite({ server: { auth: limitFailedAuth(scheme, { limit: 1 }) } });
    expect(await statuses(ann)).toEqual([500]);
    expect((await call()).headers.get('www-authenticate')).toBe('Bearer realm="shop"');
  });
});
