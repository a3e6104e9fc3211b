import { type Allowlist, allowlist } from '@plinth-mcp/access';
import type { Guard, Principal } from '@plinth-mcp/registry';
import { ErrorCode, type Middleware, ProtocolError } from '@plinth-mcp/server';
import { SCOPES } from './scopes.js';

/** The roles, widest first. A new tool is hidden from support until it is named here. */
const ALLOWLISTS = {
  operator: 'all',
  support: { tools: ['list_orders', 'get_order', 'list_reviews'] },
} as const satisfies Record<string, Allowlist>;

/** What a member of staff is to the shop. */
export type Role = keyof typeof ALLOWLISTS;

declare module '@plinth-mcp/registry' {
  interface Claims {
    /** Always set by the shop's own `auth`, never copied from a token. */
    readonly shopRole?: Role;
  }
}

/** Whoever has the admin token, or starts the admin server over stdio. */
export const operator: Principal = { id: 'operator', scopes: SCOPES, claims: { shopRole: 'operator' } };

/** Whoever has the support token. */
export const support: Principal = { id: 'support', scopes: SCOPES, claims: { shopRole: 'support' } };

/** The widest of the shop's roles among these names. */
export function roleAmong(names: readonly unknown[]): Role | undefined {
  return (Object.keys(ALLOWLISTS) as Role[]).find((role) => names.includes(role));
}

/** Shows each caller what their role allows. Scopes are not enough: a provider may grant them to anyone who asks. */
export const byRole: Guard = allowlist(({ claims }) => claims.shopRole && ALLOWLISTS[claims.shopRole]);

/** Tells a caller with no role why, where the guard alone would show them an empty server. */
export const requireRole: Middleware = ({ principal }, next) => {
  if (principal?.claims.shopRole) return next();
  const message =
    'The token has neither the role "operator" nor "support" in the claim that SHOP_OAUTH_ROLES_CLAIM names';
  throw new ProtocolError(ErrorCode.InvalidRequest, message, { status: 403 });
};
