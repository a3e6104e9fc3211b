import { within } from '@plinth-mcp/server/extension';
import type { Storage } from './storage.js';

/** A store whose entries expire. A `Keyv` is one. */
export interface KeyValueStore {
  get(key: string): unknown;
  /** Fails by throwing, or by giving `false`. */
  set(key: string, value: string, ttlMs: number): unknown;
}

const WRITES_AT_ONCE = 16;

/** Keeps each record as one entry of the application's store. */
export function keyValueStorage(store: KeyValueStore, timeoutMs: number): Storage {
  const inTime = <T>(work: () => T | Promise<T>) => within(timeoutMs, 'storeTimeoutMs', work);
  return {
    async put({ key, expiresAt, texts }) {
      // To Keyv, 0 means for ever.
      const ttlMs = Math.max(1, expiresAt - Date.now());
      const waiting = [...texts()];
      async function writeWaiting(): Promise<void> {
        for (let record = waiting.pop(); record; record = waiting.pop()) {
          const [name, json] = record;
          if ((await store.set(`${key}:${name}`, json, ttlMs)) === false) throw new Error('The store refused a write');
        }
      }
      try {
        await inTime(() => Promise.all(Array.from({ length: WRITES_AT_ONCE }, writeWaiting)));
      } finally {
        // After a failure the other writers stop. What they have written expires.
        waiting.length = 0;
      }
    },
    async get(key, name) {
      const json = await inTime(() => store.get(`${key}:${name}`));
      return typeof json === 'string' ? json : undefined;
    },
  };
}
