import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';

/** Authenticated encryption of text under one key. */
export interface Cipher {
  /** Gives the nonce, followed by the ciphertext and its tag. */
  encrypt(text: string): Uint8Array;
  /** Gives `undefined` for what this key did not encrypt. */
  decrypt(bytes: Uint8Array): string | undefined;
}

const NONCE_BYTES = 24;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * XChaCha20-Poly1305, under a key that HKDF-SHA-256 derives from a secret. Its nonce is long enough to be random for
 * any number of messages, and it takes a tenth of the time of a trip to Web Crypto's threads.
 */
export async function deriveCipher(secret: string, purpose: string): Promise<Cipher> {
  const material = await crypto.subtle.importKey('raw', encoder.encode(secret), 'HKDF', false, ['deriveBits']);
  const derivation = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info: encoder.encode(purpose) };
  const key = new Uint8Array(await crypto.subtle.deriveBits(derivation, material, 256));
  return {
    encrypt(text) {
      const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const encrypted = xchacha20poly1305(key, nonce).encrypt(encoder.encode(text));
      const bytes = new Uint8Array(NONCE_BYTES + encrypted.length);
      bytes.set(nonce);
      bytes.set(encrypted, NONCE_BYTES);
      return bytes;
    },
    decrypt(bytes) {
      try {
        return decoder.decode(
          xchacha20poly1305(key, bytes.subarray(0, NONCE_BYTES)).decrypt(bytes.subarray(NONCE_BYTES)),
        );
      } catch {
        return undefined;
      }
    },
  };
}
