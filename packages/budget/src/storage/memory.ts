import { identityOf } from '@plinth-mcp/envelope';
import { backgroundTimer } from './background-timer.js';
import { Holdings } from './holdings.js';
import type { Records, Storage } from './storage.js';

interface Entry extends Omit<Records, 'texts'> {
  readonly bytes: number;
  readonly records: ReadonlyMap<string, Uint8Array>;
  readonly expiry: ReturnType<typeof setTimeout>;
}

/** Roughly what a record costs beside its bytes. */
const RECORD_OVERHEAD = 256;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Keeps results in this process. When it is full, whoever holds the most gives way. */
export class MemoryStorage implements Storage {
  readonly #maxBytes: number;
  readonly #entries = new Map<string, Entry>();
  readonly #held = new Holdings();

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  async put({ key, owner, expiresAt, texts }: Records): Promise<void> {
    const records = new Map<string, Uint8Array>();
    let bytes = 0;
    for (const [name, json] of texts()) {
      const encoded = encoder.encode(json);
      records.set(name, encoded);
      bytes += encoded.length + RECORD_OVERHEAD;
      if (bytes > this.#maxBytes) throw new RangeError(`It needs more than ${this.#maxBytes} bytes (maxMemoryBytes)`);
    }
    const entry = { key, owner, expiresAt, bytes, records, expiry: this.#expire(key, expiresAt) };
    this.#entries.set(key, entry);
    this.#held.add(pathOf(entry), bytes);
    while (this.#held.bytes > this.#maxBytes) this.remove(this.#held.largest().largest().oldest() as string);
    if (!this.#entries.has(key)) throw new RangeError("It needs more than its caller's share of maxMemoryBytes");
  }

  async get(key: string, name: string): Promise<string | undefined> {
    const record = this.#entries.get(key)?.records.get(name);
    return record && decoder.decode(record);
  }

  /** Every result, the oldest first, including those that are put meanwhile. */
  *all(): Generator<Records> {
    for (const { key, owner, expiresAt, records } of this.#entries.values()) {
      yield { key, owner, expiresAt, texts: () => Array.from(records, ([name, json]) => [name, decoder.decode(json)]) };
    }
  }

  remove(key: string): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    clearTimeout(entry.expiry);
    this.#entries.delete(key);
    this.#held.add(pathOf(entry), -entry.bytes);
  }

  async close(): Promise<void> {
    for (const key of this.#entries.keys()) this.remove(key);
  }

  // A method of its own, so that the timer does not keep the texts of `put` alive.
  #expire(key: string, expiresAt: number): Entry['expiry'] {
    return backgroundTimer(expiresAt - Date.now(), () => this.remove(key));
  }
}

function pathOf({ key, owner }: Entry): string[] {
  const user = identityOf(owner);
  return [owner?.tenant === undefined ? user : JSON.stringify(owner.tenant), user, key];
}
