import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';

// Standard Webhooks asks for 24 to 64 bytes.
const SECRET = /^(whsec_)?[A-Za-z0-9+/]{32,86}={0,2}$/;

/** Makes a signing secret for one installation of an app. */
export function createSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** Gives the signer for a secret, or `undefined` if it is not one. It never throws, since an error might quote it. */
export function signerOf(secret: string): Webhook | undefined {
  try {
    return SECRET.test(secret.trim()) ? new Webhook(secret) : undefined;
  } catch {
    return undefined;
  }
}
