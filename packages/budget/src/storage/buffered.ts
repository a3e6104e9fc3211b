import type { Logger } from '@plinth-mcp/envelope/contract';
import { backgroundTimer } from './background-timer.js';
import type { MemoryStorage } from './memory.js';
import type { Records, Storage } from './storage.js';

const RETRY_MS = 1000;

const pause = () => new Promise<void>((resolve) => backgroundTimer(RETRY_MS, resolve));

/** A shared storage that may fail. What it does not take waits in memory, and can be read there, until it does. */
export class BufferedStorage implements Storage {
  readonly #shared: Storage;
  readonly #waiting: MemoryStorage;
  readonly #logger: Logger;
  #isRetrying = false;

  constructor(shared: Storage, waiting: MemoryStorage, logger: Logger) {
    this.#shared = shared;
    this.#waiting = waiting;
    this.#logger = logger;
  }

  async put(records: Records): Promise<void> {
    try {
      await this.#shared.put(records);
    } catch (err) {
      this.#logger.error({ err }, 'The store did not take a large result, which waits in memory until it does');
      await this.#waiting.put(records);
      if (!this.#isRetrying) void this.#retry();
    }
  }

  async get(key: string, name: string): Promise<string | undefined> {
    return (await this.#waiting.get(key, name)) ?? this.#shared.get(key, name);
  }

  /** Makes a last try to store what is waiting. */
  async close(): Promise<void> {
    try {
      for (const records of this.#waiting.all()) await this.#move(records);
    } catch (err) {
      this.#logger.error({ err }, 'Large results that the store did not take are lost');
    }
    await this.#waiting.close();
  }

  /** Results take turns, so that one which the store always refuses holds up no other. */
  async #retry(): Promise<void> {
    this.#isRetrying = true;
    await pause();
    while (!this.#waiting.isEmpty) {
      for (const records of this.#waiting.all()) await this.#move(records).catch(pause);
    }
    this.#isRetrying = false;
  }

  async #move(records: Records): Promise<void> {
    await this.#shared.put(records);
    this.#waiting.remove(records.key);
  }
}
