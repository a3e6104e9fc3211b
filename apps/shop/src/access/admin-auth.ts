import { anyOf, bearerTokens, oauth } from '@plinth-mcp/access';
import type { Claims } from '@plinth-mcp/registry';
import type { Authenticate, AuthScheme } from '@plinth-mcp/server';
import type { Db } from '../database/engine.js';
import { keptSecret } from '../database/secrets.js';
import type { OAuthSettings, Settings } from '../settings.js';
import { operator, roleAmong, support } from './staff.js';

/** The admin token that is kept with the data. There is none when the settings give a token or an issuer. */
export async function generatedAdminToken(settings: Settings, db: Db): Promise<string | undefined> {
  return settings.adminToken || settings.oauth ? undefined : keptSecret(db, 'admin token');
}

/** Lets in the bearers of the fixed tokens and, if there is an issuer, of its tokens. */
export async function adminAuth(settings: Settings, db: Db): Promise<Authenticate | AuthScheme> {
  const adminToken = settings.adminToken ?? (await generatedAdminToken(settings, db));
  const fixed = bearerTokens([
    ...(adminToken ? [{ ...operator, token: adminToken }] : []),
    ...(settings.supportToken ? [{ ...support, token: settings.supportToken }] : []),
  ]);
  return settings.oauth ? anyOf(staffSignIn(settings.oauth), fixed) : fixed;
}

function staffSignIn({ rolesClaim, ...options }: OAuthSettings): AuthScheme {
  return oauth({
    ...options,
    keepIds: true,
    principal: (claims) => ({
      // As a tenant, the issuer keeps a user who is called "operator" apart from the bearer of the admin token.
      tenant: options.issuer,
      claims: { ...claims, shopRole: roleAmong([claimAt(claims, rolesClaim)].flat()) },
    }),
  });
}

/** Some providers name a claim like a URL, dots and all; others nest it, as in `realm_access.roles`. */
function claimAt(claims: Claims, name: string): unknown {
  return claims[name] ?? name.split('.').reduce<unknown>((within, key) => Object(within)[key], claims);
}
