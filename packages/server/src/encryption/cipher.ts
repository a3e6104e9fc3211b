import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';

/** Authenticated encryption of text under one key. */
export interface Cipher {
  /** Gives the nonce, followed by the ciphertext and its tag. */
  encrypt(text: string): Uint8Array;
  /** Gives `undefined` for what this key did not encrypt. */
  decrypt(bytes: Uint8Array): string | undefined;
}

const NONCE_BYTES = 24;
const TAG_BYTES = 16;
const MOST_BYTES_PER_UNIT = 3;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

// Asking for random bytes costs as much as encrypting a state, however few they are.
const NONCES_AT_ONCE = 64;
let unusedRandom = new Uint8Array();

function nextNonce(): Uint8Array {
  if (unusedRandom.length === 0) unusedRandom = crypto.getRandomValues(new Uint8Array(NONCES_AT_ONCE * NONCE_BYTES));
  const nonce = unusedRandom.subarray(0, NONCE_BYTES);
  unusedRandom = unusedRandom.subarray(NONCE_BYTES);
  return nonce;
}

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
      // One buffer for all three parts, since allocating one takes longer than filling it.
      const buffer = new Uint8Array(NONCE_BYTES + text.length * MOST_BYTES_PER_UNIT + TAG_BYTES);
      const end = NONCE_BYTES + encoder.encodeInto(text, buffer.subarray(NONCE_BYTES)).written;
      const bytes = buffer.subarray(0, end + TAG_BYTES);
      const nonce = nextNonce();
      bytes.set(nonce);
      xchacha20poly1305(key, nonce).encrypt(bytes.subarray(NONCE_BYTES, end), bytes.subarray(NONCE_BYTES));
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
