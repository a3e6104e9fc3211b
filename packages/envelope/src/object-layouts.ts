const MOST_LAYOUTS = 1024;
// Engines keep an object with many keys as a hash table of its own.
const MOST_SHARED_KEYS = 64;
const ZERO = 0x30;
const NINE = 0x39;
const BACKSLASH = 0x5c;

/**
 * Follows the keys of the objects in a JSON text. Objects that have the same keys in the same order share one layout in
 * memory, so a million rows cost little more than their values, while a million different keys cost a layout each.
 */
export class ObjectLayouts {
  // Random, so that no sender can make a new layout look like a known one.
  readonly #seed = (Math.random() * 2 ** 32) | 0;
  readonly #seen = new Set<number>();
  /** For each open object, by its level, a hash of its keys so far and their number. */
  readonly #hashes: number[] = [];
  readonly #counts: number[] = [];

  open(level: number): void {
    this.#hashes[level] = this.#seed;
    this.#counts[level] = 0;
  }

  /** Adds the key between `start` and `end` to an open object, and says whether that needs no new layout. */
  isShared(level: number, text: string, start: number, end: number): boolean {
    let hash = this.#hashes[level] ?? 0;
    // The closing quote is hashed too, to keep one key apart from the next.
    for (let at = start; at <= end; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    const count = (this.#counts[level] ?? 0) + 1;
    this.#hashes[level] = hash;
    this.#counts[level] = count;
    // A key that may be a number is stored as an array's index is, with room for all those below it.
    const first = text.charCodeAt(start);
    if (count > MOST_SHARED_KEYS || (first >= ZERO && first <= NINE) || first === BACKSLASH) return false;
    if (this.#seen.has(hash)) return true;
    if (this.#seen.size < MOST_LAYOUTS) this.#seen.add(hash);
    return false;
  }
}
