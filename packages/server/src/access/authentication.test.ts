import { expect, test, vi } from 'vitest';
import { auth, start, tool } from '../app.fixture.js';
import { type Authenticate, ProtocolError } from '../index.js';

const whoami = tool('whoami', { run: (_, { principal }) => principal });

test('auth sees the headers, the URL and the context, and its principal reaches the handler', async () => {
  const authenticate: Authenticate = async ({ headers, url, context }) => ({
    id: `${headers['x-user']}`,
    tenant: `${url.searchParams.get('tenant')}`,
    scopes: [],
    claims: { method: (context as { method: string }).method },
  });
  const { call } = await start({ capabilities: [whoami], server: { auth: authenticate } });
  const { result } = await call('whoami', {}, { headers: { 'x-user': 'ann' }, query: '?tenant=acme' });
  expect(result.structuredContent).toEqual({ id: 'ann', tenant: 'acme', scopes: [], claims: { method: 'POST' } });
});

test('a 401 has an error code only where credentials were sent, and the parameters of the scheme', async () => {
  const scheme = {
    attach: ({ name }: { name: string }) => ({ authenticate: () => undefined, challenge: { realm: name } }),
  };
  const { rpc } = await start({ server: { auth: scheme, scopes: ['s'] } });
  const replies = await Promise.all([rpc('server/discover'), rpc('server/discover', {}, { as: { id: 'a' } })]);
  expect(replies.map(({ status, headers }) => `${status} ${headers.get('www-authenticate')}`)).toEqual([
    '401 Bearer scope="s", realm="default"',
    '401 Bearer error="invalid_token", scope="s", realm="default"',
  ]);
});

test('a scheme may be an instance of a class', async () => {
  class Scheme {
    readonly principal = { id: 'ann', scopes: [], claims: {} };
    authenticate() {
      return this.principal;
    }
  }
  const { call } = await start({ capabilities: [whoami], server: { auth: { attach: () => new Scheme() } } });
  expect((await call('whoami')).result.structuredContent.id).toBe('ann');
});

test('an expired principal is refused, whoever wrote auth', async () => {
  const { call } = await start({ capabilities: [whoami], server: { auth } });
  const statusAt = async (expiresAt: number | null) =>
    (await call('whoami', {}, { as: { id: 'a', expiresAt } })).status;
  expect({
    zero: await statusAt(0),
    past: await statusAt(Date.now() - 1),
    future: await statusAt(Date.now() + 60_000),
    never: await statusAt(null),
  }).toEqual({ zero: 401, past: 401, future: 200, never: 200 });
});

test('nothing but a well-formed principal gets in, and only a ProtocolError is shown', async () => {
  const authenticate = vi.fn();
  const { call } = await start({ capabilities: [whoami], server: { auth: authenticate } });
  for (const returned of [
    true,
    'secret',
    { id: '', scopes: [] },
    { id: 1, scopes: [] },
    { id: 'a', scopes: 'secret' },
  ]) {
    authenticate.mockReturnValueOnce(returned);
    expect((await call('whoami')).status).toBe(500);
  }
  authenticate.mockRejectedValueOnce(new Error('secret'));
  expect(await call('whoami')).toMatchObject({ status: 500, body: expect.not.stringContaining('secret') });
  authenticate.mockRejectedValueOnce(new ProtocolError(-31503, 'The provider is down'));
  expect(await call('whoami')).toMatchObject({ status: 503, error: { message: 'The provider is down' } });
});
