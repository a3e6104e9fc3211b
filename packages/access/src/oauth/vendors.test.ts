import { defineTool } from '@plinth-mcp/registry';
import type { AuthScheme } from '@plinth-mcp/server';
import { describe, expect, it } from 'vitest';
import { anyOf, type OAuthOptions, oauth } from '../index.js';
import { as, openSite, whoami } from '../site.fixture.js';
import { publicUrl } from './issuer.fixture.js';
import { PERSONAL_ACCOUNTS, startVendor, TENANT, VENDORS, type Vendor } from './vendors.fixture.js';

async function behindVendor(vendor: Vendor, options: Partial<OAuthOptions> = {}) {
  const mock = await startVendor(vendor);
  const auth = oauth({ issuer: mock.issuer, publicUrl, ...vendor.settings, ...options });
  const site = await openSite({ server: { auth, scopes: vendor.scope ? [vendor.scope] : [] } });
  /** The principal of a token, or else the status. */
  async function outcomeOf(claims: object, header?: { kid?: string; typ?: string }) {
    const { status, result } = await site.call(as(await mock.sign(claims, header)));
    return status === 200 ? JSON.parse(result.content[0].text) : status;
  }
  return { ...mock, ...site, outcomeOf };
}

it.each(Object.entries<Vendor>(VENDORS))('the documented settings work with a mock of %s', async (_name, vendor) => {
  const { origin, issuer, url, call, outcomeOf } = await behindVendor(vendor);
  const metadata = await fetch(new URL('/.well-known/oauth-protected-resource/mcp', url));
  expect({
    metadata: await metadata.json(),
    askedFor: /scope="(.*?)"/.exec((await call()).headers.get('www-authenticate') ?? '')?.[1],
    accessToken: await outcomeOf(vendor.accessToken(origin)),
    forAnotherApi: await outcomeOf({ ...vendor.accessToken(origin), aud: 'https://other.example.com' }),
    idToken: await outcomeOf(vendor.idToken(origin), { typ: 'JWT' }),
  }).toMatchObject({
    metadata: { authorization_servers: [issuer] },
    askedFor: vendor.scope,
    accessToken: { id: Object(vendor.accessToken(origin)).sub ?? 'ann' },
    forAnotherApi: 401,
    idToken: 401,
  });
});

it.each([
  ['alone', (auth: AuthScheme) => auth],
  ['beside another issuer', (auth: AuthScheme) => anyOf(auth, oauth({ issuer: 'https://id.example.com', publicUrl }))],
])('with Entra ID %s, definitions use short scopes and clients are told the full ones', async (_, wrap) => {
  const vendor = VENDORS['Entra ID'];
  const { origin, issuer, sign } = await startVendor(vendor);
  const { url, call } = await openSite({
    capabilities: [whoami, defineTool({ name: 'refund', scopes: ['orders.write'], run: () => 'Refunded' })],
    server: { auth: wrap(oauth({ issuer, publicUrl, ...vendor.settings })), scopes: ['orders.read'] },
  });
  const reader = as(await sign(vendor.accessToken(origin)));
  const askedFor = ({ headers }: { headers: Headers }) =>
    /scope="(.*?)"/.exec(headers.get('www-authenticate') ?? '')?.[1];
  const metadata = await fetch(new URL('/.well-known/oauth-protected-resource/mcp', url));
  expect({
    metadata: await metadata.json(),
    atFirst: askedFor(await call()),
    status: (await call(reader)).status,
    toStepUp: askedFor(await call(reader, 'refund')),
  }).toMatchObject({
    metadata: { scopes_supported: [vendor.scope] },
    atFirst: vendor.scope,
    status: 200,
    toStepUp: `${vendor.scope} ${vendor.settings.scopePrefix}orders.write`,
  });
});

describe('Entra ID for several tenants', () => {
  const vendor = VENDORS['Entra ID for several tenants'];
  const OTHER = 'bbbbcccc-1111-dddd-2222-eeee3333ffff';
  const from = (origin: string, tid: string) => ({ ...vendor.accessToken(origin), tid, iss: `${origin}/${tid}/v2.0` });

  it('admits the listed tenants, each under its own issuer and keys', async () => {
    const { origin, issuer, outcomeOf } = await behindVendor(vendor, { tenants: [TENANT, PERSONAL_ACCOUNTS] });
    expect({
      listed: await outcomeOf(from(origin, TENANT)),
      unlisted: await outcomeOf(from(origin, OTHER)),
      issuedByAnother: await outcomeOf({ ...from(origin, OTHER), tid: TENANT }),
      issuedByAll: await outcomeOf({ ...from(origin, TENANT), iss: issuer }),
      placeholder: await outcomeOf(from(origin, '{tenantid}')),
      ownKey: await outcomeOf(from(origin, PERSONAL_ACCOUNTS), { kid: 'personal' }),
      keyOfAnother: await outcomeOf(from(origin, TENANT), { kid: 'personal' }),
    }).toMatchObject({
      listed: { id: 'ann', tenant: TENANT },
      unlisted: 401,
      issuedByAnother: 401,
      issuedByAll: 401,
      placeholder: 401,
      ownKey: { id: 'ann', tenant: PERSONAL_ACCOUNTS },
      keyOfAnother: 401,
    });
  });

  it('asks a function, and keeps subjects apart where the app names tenants itself', async () => {
    const { origin, outcomeOf } = await behindVendor(vendor, {
      tenants: async (id) => id === OTHER,
      principal: () => ({ tenant: 'customers' }),
    });
    expect({
      admitted: await outcomeOf(from(origin, OTHER)),
      refused: await outcomeOf(from(origin, TENANT)),
    }).toMatchObject({ admitted: { id: `${OTHER}#ann`, tenant: 'customers' }, refused: 401 });
  });

  it('names the scope in full when a client must step up', async () => {
    const { origin, sign, call } = await behindVendor(vendor);
    const { status, headers } = await call(as(await sign({ ...from(origin, TENANT), scp: 'other' })));
    expect({ status, challenge: headers.get('www-authenticate') }).toEqual({
      status: 403,
      challenge: expect.stringContaining(`scope="${vendor.scope}"`),
    });
  });
});
