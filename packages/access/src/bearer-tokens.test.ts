import { expect, it } from 'vitest';
import { bearerTokens } from './index.js';
import { as, openSite } from './site.fixture.js';

const first = 'first-token-0123456789';
const second = 'second+token/0123456789==';

it('gives each token its principal, and nobody else one', async () => {
  const auth = bearerTokens([
    { token: first, id: 'ann' },
    { token: `${second}\n`, id: 'bob', scopes: ['write'] },
  ]);
  const { call, statuses } = await openSite({ server: { auth } });
  expect(JSON.parse((await call(as(second))).result.content[0].text)).toEqual({
    id: 'bob',
    scopes: ['write'],
    claims: {},
  });
  const wrong = [as(first.slice(0, -1)), as(`${first}0`), as(''), { authorization: first }, {}];
  expect(await statuses(as(first), ...wrong)).toEqual([200, 401, 401, 401, 401, 401]);
});

it.each(['', 'short', 'long enough, but with spaces', undefined, first])(
  'does not start with the token %j',
  (token) => {
    const tokens = [
      { token: first, id: 'ann' },
      { token: token as string, id: 'bob' },
    ];
    expect(() => bearerTokens(tokens)).toThrow('The token of "bob"');
  },
);
