import { decodeBase64, encodeBase64 } from '@plinth-mcp/envelope';

type Key = Awaited<ReturnType<typeof crypto.subtle.deriveKey>>;

const FORMAT = 'v1.';
const NONCE_BYTES = 12;
const utf8 = new TextEncoder();
const CONTEXT = utf8.encode(`plinth request state ${FORMAT}`);

let processSecret: string | undefined;

/** Encrypts and authenticates text with AES-256-GCM, under keys that HKDF-SHA-256 derives from the app's secrets. */
export class StateSeal {
  /** Whether other processes can open what this one seals. */
  readonly isShared: boolean;
  readonly #secrets: readonly string[];
  #keys: Promise<Key[]> | undefined;

  constructor(secrets: readonly string[]) {
    this.isShared = secrets.length > 0;
    this.#secrets = secrets;
  }

  async seal(text: string): Promise<string> {
    const [key] = await this.#derived();
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const encrypted = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key as Key, utf8.encode(text));
    return FORMAT + encodeBase64(iv) + encodeBase64(new Uint8Array(encrypted));
  }

  /** Throws an error that says why, for the log. */
  async open(sealed: string): Promise<string> {
    const body = sealed.slice(FORMAT.length);
    const bytes = sealed.startsWith(FORMAT) ? decodeBase64(body) : undefined;
    // Base64 can spell its last bytes in several ways; only ours is the state that was sent.
    if (!bytes || encodeBase64(bytes) !== body) throw new Error('its format is unknown');
    const algorithm = { name: 'AES-GCM', iv: bytes.subarray(0, NONCE_BYTES) };
    for (const key of await this.#derived()) {
      const opened = await crypto.subtle.decrypt(algorithm, key, bytes.subarray(NONCE_BYTES)).catch(() => undefined);
      if (opened) return new TextDecoder().decode(opened);
    }
    throw new Error('it was altered, or sealed with a key that is not in stateKeys');
  }

  #derived(): Promise<Key[]> {
    processSecret ??= encodeBase64(crypto.getRandomValues(new Uint8Array(32)));
    this.#keys ??= Promise.all((this.isShared ? this.#secrets : [processSecret]).map(deriveKey));
    return this.#keys;
  }
}

async function deriveKey(secret: string): Promise<Key> {
  const material = await crypto.subtle.importKey('raw', utf8.encode(secret), 'HKDF', false, ['deriveKey']);
  const derivation = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info: CONTEXT };
  return crypto.subtle.deriveKey(derivation, material, { name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);
}
