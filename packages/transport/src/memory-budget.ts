import { unavailable } from '@plinth-mcp/envelope';
import { invalidRequest } from '@plinth-mcp/envelope/unstable';

const REPLY_BYTES = 256 * 2 ** 20;
const SPARE_SHARE = 1 / 8;

function checkBytes(option: string, bytes: number | undefined): void {
  if (bytes !== undefined && !(bytes > 0)) throw new TypeError(`${option} takes a number of bytes above 0`);
}

/** The memory that replies may take together while they wait for their readers. */
export function replyBudget({ replyBytes = REPLY_BYTES }: { readonly replyBytes?: number }): number {
  checkBytes('replyBytes', replyBytes);
  return replyBytes;
}

/** A bound on the memory that large messages take together, so that a few of them cannot bring the process down. */
export class MemoryBudget {
  readonly #option: string;
  readonly #findLimit: () => number;
  #limit: number | undefined;
  #taken = 0;
  readonly #lingering: { readonly bytes: number; readonly until: number }[] = [];

  /** The default is asked for only when a large message comes. */
  constructor(option: string, limit: number | undefined, byDefault: () => number) {
    checkBytes(option, limit);
    this.#option = option;
    this.#limit = limit;
    this.#findLimit = byDefault;
  }

  /** What is left of the small share that may go to rough, generous estimates. */
  get spare(): number {
    return this.#bytes * SPARE_SHARE - this.#taken;
  }

  /** Throws 413 for an amount that can never fit, and 503 for one that does not fit now. */
  take(bytes: number): void {
    const limit = this.#bytes;
    const room = `${limit} bytes of memory (${this.#option})`;
    if (bytes > limit) {
      throw invalidRequest(`The message needs about ${bytes} bytes, more than the server's ${room}`, { status: 413 });
    }
    if (this.#lingering.length > 0) this.#expire();
    if (this.#taken + bytes > limit) throw unavailable(`Large messages are taking up the server's ${room}`);
    this.#taken += bytes;
  }

  release(bytes: number, afterMs = 0): void {
    if (afterMs === 0) this.#taken -= bytes;
    else this.#lingering.push({ bytes, until: Date.now() + afterMs });
  }

  get #bytes(): number {
    this.#limit ??= this.#findLimit();
    return this.#limit;
  }

  #expire(): void {
    const now = Date.now();
    while (this.#lingering[0] && this.#lingering[0].until <= now) this.#taken -= this.#lingering.shift()?.bytes ?? 0;
  }
}
