import { inspect } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { PATIENT, skipAhead } from '../scripted-server.fixture.js';
import { type AuthorizationCodeOptions, authorizationCode, loopbackRedirect } from './index.js';
import { browse, startSite, textOf } from './site.fixture.js';

function user(options: Partial<AuthorizationCodeOptions> = {}, act: (url: URL) => unknown = browse) {
  const visits: URL[] = [];
  const redirect = loopbackRedirect({ open: (url) => visits.push(url) && act(url) });
  const scopes = () => visits.map((url) => url.searchParams.get('scope'));
  return { auth: authorizationCode({ clientName: 'Test', redirect, ...options }), visits, scopes };
}

describe('authorizationCode', () => {
  it('registers and signs in once for many requests, then steps up once for all that lack a scope', async () => {
    const { connect, provider, url } = await startSite();
    const { auth, visits, scopes } = user();
    const client = connect(auth);
    const results = await Promise.all([
      client.callTool('read'),
      client.callTool('read'),
      connect(auth).callTool('read'),
    ]);
    expect(results.map(textOf)).toEqual(['ann', 'ann', 'ann']);
    expect(Object.fromEntries(visits[0]?.searchParams ?? [])).toMatchObject({
      resource: url,
      code_challenge_method: 'S256',
    });
    await Promise.all([client.callTool('write'), client.callTool('write')]);
    await client.callTool('audit');
    await client.callTool('write');
    expect(scopes()).toEqual(['read offline_access', 'read write offline_access', 'read write audit offline_access']);
    expect(provider.registrations).toBe(1);
  });

  it('shares one refresh among requests and clients, and keeps the rotated token', async () => {
    const { connect, provider } = await startSite();
    const { auth } = user();
    await connect(auth).discover();
    for (let round = 0; round < 2; round++) {
      skipAhead(120);
      await Promise.all([1, 2, 3, 4].map(() => connect(auth).discover()));
    }
    expect(provider.grants).toEqual(['authorization_code', 'refresh_token', 'refresh_token']);
  });

  it('lets another process use the store, and takes turns to refresh under its lock', async () => {
    const { connect, provider } = await startSite();
    let turn: Promise<unknown> = Promise.resolve();
    function lock<T>(_: string, work: () => Promise<T>) {
      turn = turn.then(work);
      return turn as Promise<T>;
    }
    const store = Object.assign(new Map<string, string>(), { lock });
    const clients = [connect(user({ store }).auth), connect(user({ store }).auth)];
    for (const client of clients) await client.discover();
    skipAhead(120);
    await Promise.all(clients.map((client) => client.discover()));
    expect(provider.grants).toEqual(['authorization_code', 'refresh_token']);
    expect([...store.values()].map((value) => JSON.parse(value).version)).toEqual([1]);
  });

  it('refreshes a token that the server refuses, and signs in again once the grant has ended', async () => {
    const { connect, provider } = await startSite();
    const store = new Map<string, string>();
    await connect(user({ store }).auth).discover();
    for (const [key, value] of store) store.set(key, value.replace('"accessToken":"', '$&revoked'));
    const client = connect(user({ store }).auth);
    await client.discover();
    skipAhead(450);
    await client.discover();
    expect(provider.grants).toEqual(['authorization_code', 'refresh_token', 'authorization_code']);
  });

  it('keeps its tokens through an outage of the issuer', async () => {
    const { connect, provider } = await startSite();
    const client = connect(user().auth);
    await client.discover();
    provider.isDown = true;
    skipAhead(70);
    await client.discover();
    skipAhead(120);
    await expect(client.discover()).rejects.toMatchObject({
      message: expect.stringContaining('HTTP 503'),
      status: 503,
    });
    provider.isDown = false;
    await client.discover();
    expect(provider.grants).toEqual(['authorization_code', 'refresh_token']);
  });

  it("never sends one server's token to another, even from a store that mixes up its keys", async () => {
    const { connect, sent } = await startSite();
    let only: string | undefined;
    const { auth } = user({ store: { get: () => only, set: (_, value) => (only = value), delete() {} } });
    await connect(auth).discover();
    await connect(auth, '/other').discover();
    const tokens = sent.flatMap(({ authorization }) => authorization ?? []);
    expect({ sent: tokens.length, different: new Set(tokens).size }).toEqual({ sent: 2, different: 2 });
  });

  it('signs in again after `forget`, and over an entry that it cannot read', async () => {
    const { connect, provider, url } = await startSite();
    const store = new Map<string, string>();
    const { auth } = user({ store });
    await connect(auth).discover();
    for (const [key, value] of store) store.set(key, value.replace('"version":1', '"version":2'));
    await connect(user({ store }).auth).discover();
    await auth.forget(url);
    expect(store.size).toBe(0);
    await connect(auth).discover();
    expect(provider.grants).toHaveLength(3);
  });

  it('reports a declined step-up, and goes on with the token that it has', async () => {
    const { connect, provider } = await startSite();
    const client = connect(user().auth);
    await client.discover();
    provider.agrees = false;
    await expect(client.callTool('write')).rejects.toMatchObject({ name: 'AuthorizationError', code: 'access_denied' });
    expect(textOf(await client.callTool('read'))).toBe('ann');
  });

  it('uses a registered client on any loopback port, and stores no secret of it', async () => {
    const registered = {
      client_id: 'desk',
      client_secret: 'hush',
      application_type: 'native',
      redirect_uris: ['http://127.0.0.1/callback'],
    };
    const { connect, issuer, provider } = await startSite([registered]);
    const store = new Map<string, string>();
    await connect(user({ store, client: { issuer, clientId: 'desk', clientSecret: 'hush' } }).auth).discover();
    expect(provider.registrations).toBe(0);
    expect(inspect(store)).not.toContain('hush');
  });

  it('goes on signing in for one request when another is cancelled, and ignores a callback of another state', async () => {
    const { connect } = await startSite();
    const { auth, visits } = user({}, () => {});
    const renew = vi.spyOn(auth, 'renew');
    const client = connect(auth);
    const controller = new AbortController();
    const cancelled = client.discover({ signal: controller.signal });
    const kept = client.callTool('read');
    await vi.waitFor(
      () => expect({ visits: visits.length, waiting: renew.mock.calls.length }).toEqual({ visits: 1, waiting: 2 }),
      PATIENT,
    );
    controller.abort('enough');
    await expect(cancelled).rejects.toBe('enough');
    const url = visits[0] as URL;
    expect((await fetch(`${url.searchParams.get('redirect_uri')}?code=x&state=y`)).status).toBe(404);
    expect(await browse(url)).toContain('close this tab');
    expect(textOf(await kept)).toBe('ann');
  });

  it('ends a sign-in when the client closes, or when nobody comes', async () => {
    const { connect } = await startSite();
    const signals: AbortSignal[] = [];
    const visit = (_: URL, signal: AbortSignal) => new Promise<never>(() => signals.push(signal));
    const redirect = { uri: 'http://127.0.0.1/callback', visit };
    const client = connect(user({ redirect }).auth);
    const closed = expect(client.discover()).rejects.toMatchObject({ reason: 'closed' });
    await vi.waitFor(() => expect(signals).toHaveLength(1), PATIENT);
    await client.close();
    await closed;
    await expect.poll(() => signals[0]?.aborted, PATIENT).toBe(true);
    await expect(connect(user({ redirect, signInTimeoutMs: 1 }).auth).discover()).rejects.toThrow('signInTimeoutMs');
  });
});

describe('signOut', () => {
  it('revokes the grant, so that a copy of the store is of no use', async () => {
    const { connect, provider, url } = await startSite();
    const store = new Map<string, string>();
    await connect(user({ store }).auth).discover();
    const copy = new Map(store);
    const isRevoked = await user({ store }).auth.signOut(url);
    expect({ isRevoked, kept: store.size }).toEqual({ isRevoked: true, kept: 0 });

    skipAhead(120);
    await connect(user({ store: copy }).auth).discover();
    expect(provider.grants).toEqual(['authorization_code', 'authorization_code']);
  });

  it('deletes the tokens, and says so, when the issuer has no revocation', async () => {
    const { connect, url } = await startSite([], { canRevoke: false });
    const store = new Map<string, string>();
    const { auth } = user({ store });
    await connect(auth).discover();
    expect({ isRevoked: await auth.signOut(url), kept: store.size }).toEqual({ isRevoked: false, kept: 0 });
  });

  it('deletes the tokens, and rejects, when the issuer is down', async () => {
    const { connect, provider, url } = await startSite();
    const store = new Map<string, string>();
    const { auth } = user({ store });
    await connect(auth).discover();
    provider.isDown = true;
    await expect(auth.signOut(url)).rejects.toMatchObject({ name: 'AuthorizationError', status: 503 });
    expect(store.size).toBe(0);
  });
});
