import { Buffer } from 'node:buffer';
import type { JsonObject } from '@plinth-mcp/envelope';

/** The protobuf tags of the fields in Dex's `sub`: a user's id, and the id of their connector if they have one. */
const SUBJECT_TAGS = [0x0a, 0x12];

/**
 * Whether a token has the form of Dex's access tokens. Dex makes them as it makes ID tokens, always with an `at_hash`
 * and never with a `c_hash`. Only the form of `sub` shows that the provider is Dex.
 */
export function isDexAccessToken({ sub, at_hash, c_hash }: JsonObject): boolean {
  return at_hash !== undefined && c_hash === undefined && typeof sub === 'string' && isDexSubject(sub);
}

function isDexSubject(sub: string): boolean {
  const bytes = Buffer.from(sub, 'base64url');
  let end = 0;
  for (const expected of SUBJECT_TAGS) {
    const [tag, low = 0, high = 0] = bytes.subarray(end, end + 3);
    if (tag !== expected) return false;
    // A length of 128 or more takes two bytes.
    end += low < 128 ? 2 + low : 3 + (low - 128) + high * 128;
    if (end === bytes.length) return true;
  }
  return false;
}
