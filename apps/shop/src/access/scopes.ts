/** What a token can be granted on the admin server. Each capability there needs one. */
export const SCOPES: readonly string[] = [
  'orders:read',
  'orders:write',
  'catalogue:write',
  'reviews:read',
  'reports:read',
  'apps:read',
  'apps:write',
];

/** Whoever may change a thing may read it. */
export const IMPLIED_SCOPES: Readonly<Record<string, readonly string[]>> = {
  'orders:write': ['orders:read'],
  'apps:write': ['apps:read'],
};
