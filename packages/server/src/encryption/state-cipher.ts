import { decodeBase64, encodeBase64 } from '@plinth-mcp/envelope';
import { after, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Cipher } from './cipher.js';

const FORMAT = 'v1.';

let processSecret: string | undefined;

/** Turns text into a token that only holders of the app's secrets can read or make. */
export class StateCipher {
  /** Whether other processes can decrypt what this one encrypts. */
  readonly isShared: boolean;
  readonly #secrets: readonly string[];
  #ciphers: MaybePromise<readonly Cipher[]> | undefined;

  constructor(secrets: readonly string[]) {
    this.isShared = secrets.length > 0;
    this.#secrets = secrets;
  }

  encrypt(text: string): MaybePromise<string> {
    return after(this.#loaded(), ([first]) => FORMAT + encodeBase64((first as Cipher).encrypt(text)));
  }

  /** Throws an error that says why, for the log. */
  decrypt(token: string): MaybePromise<string> {
    const body = token.slice(FORMAT.length);
    const bytes = token.startsWith(FORMAT) ? decodeBase64(body) : undefined;
    // Base64 can spell its last bytes in several ways; only ours is the state that was sent.
    if (!bytes || !body.endsWith(encodeBase64(bytes.subarray((body.length / 4 - 1) * 3)))) {
      throw new Error('its format is unknown');
    }
    return after(this.#loaded(), (ciphers) => {
      for (const cipher of ciphers) {
        const text = cipher.decrypt(bytes);
        if (text !== undefined) return text;
      }
      throw new Error('it was altered, or encrypted with a key that is not in stateKeys');
    });
  }

  /** An app that asks no questions never loads the cipher. */
  #loaded(): MaybePromise<readonly Cipher[]> {
    this.#ciphers ??= this.#load();
    return this.#ciphers;
  }

  async #load(): Promise<readonly Cipher[]> {
    processSecret ??= encodeBase64(crypto.getRandomValues(new Uint8Array(32)));
    const secrets = this.isShared ? this.#secrets : [processSecret];
    const { deriveCipher } = await import('./cipher.js');
    this.#ciphers = await Promise.all(secrets.map((secret) => deriveCipher(secret, `plinth request state ${FORMAT}`)));
    return this.#ciphers;
  }
}
