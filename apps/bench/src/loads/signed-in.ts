import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import type { Load } from '../harness/load.js';

const CALLERS = 1000;
const issuer = 'https://id.example.com';
const publicUrl = 'https://mcp.example.com';
const kid = 'bench';
const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const tokens = new Map<number, string>();

/** What a server needs to check the tokens. */
export const providerEnv = {
  BENCH_ISSUER: issuer,
  BENCH_PUBLIC_URL: publicUrl,
  BENCH_JWKS: JSON.stringify({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid }] }),
};

// An operation is made without waiting, and jose only signs asynchronously.
function mint(caller: number): string {
  const iat = Math.floor(Date.now() / 1000);
  const standard = { iss: issuer, aud: `${publicUrl}/mcp`, sub: `caller-${caller}`, iat, exp: iat + 86_400 };
  const claims = { ...standard, jti: randomUUID(), client_id: 'bench', scope: 'openid quotes:read', roles: ['buyer'] };
  const parts = [{ alg: 'RS256', typ: 'at+jwt', kid }, claims];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
}

/** A load as 1,000 callers send it in rotation, each with an RS256 token of its own. */
export function signedIn(load: Load): Load {
  return {
    ...load,
    operation(index) {
      const caller = index % CALLERS;
      const token = tokens.get(caller) ?? mint(caller);
      tokens.set(caller, token);
      return { ...load.operation(index), headers: { authorization: `Bearer ${token}` } };
    },
  };
}
