import { randomBytes } from 'node:crypto';

/** An id with 128 random bits, so that knowing it is proof of having been given it. */
export function randomId(prefix: string): string {
  return `${prefix}_${randomBytes(16).toString('hex')}`;
}
