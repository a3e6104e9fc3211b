import { createHash, timingSafeEqual } from 'node:crypto';
import type { Principal } from '@plinth-mcp/registry';
import type { Authenticate } from '@plinth-mcp/server';

/** Whoever has the admin token, or starts the admin server over stdio. */
export const operator: Principal = { id: 'operator', scopes: [], claims: {} };

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Lets in the bearer of `token`. Comparing digests takes the same time whatever the guess and its length. */
export function bearerOf(token: string): Authenticate {
  const expected = digest(token);
  return ({ headers }) => {
    const given = /^Bearer +(\S+)$/i.exec(String(headers.authorization))?.[1];
    return given && timingSafeEqual(digest(given), expected) ? operator : undefined;
  };
}
