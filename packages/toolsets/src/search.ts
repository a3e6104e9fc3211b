import type { ServerRequest } from '@plinth-mcp/server';
import { type Entry, permitted } from './directory.js';
import { WordIndex, wordsOf } from './word-index.js';

/** Finds tools by relevance. */
export class Search {
  readonly #index = new WordIndex();
  #entries: readonly Entry[] = [];

  /** The best `limit` of the tools that the caller may see, however many better ones are denied. */
  async find(entries: readonly Entry[], query: string, limit: number, request: ServerRequest): Promise<Entry[]> {
    const scores = this.#score(entries, query);
    const found: Entry[] = [];
    for (let asked = 0, count = limit; found.length < limit; asked = count, count *= 8) {
      const ranked = best(scores, count);
      const batch = ranked.slice(asked).map((position) => entries[position] as Entry);
      for (const entry of await permitted(batch, request)) found.push(entry);
      if (ranked.length < count) break;
    }
    return found.slice(0, limit);
  }

  /** A score for each entry. Matching more of the words counts for more than matching one well. */
  #score(entries: readonly Entry[], query: string): Float32Array {
    if (entries !== this.#entries) this.#index.update(entries);
    this.#entries = entries;
    const totals = new Float32Array(entries.length);
    const words = new Uint8Array(entries.length);
    for (const word of new Set(wordsOf(query))) {
      const { positions, scores } = this.#index.matches(word);
      for (let at = 0; at < positions.length; at++) {
        (totals[positions[at] as number] as number) += scores[at] as number;
        (words[positions[at] as number] as number)++;
      }
    }
    for (let at = 0; at < totals.length; at++) (totals[at] as number) *= words[at] as number;
    const named = this.#index.positionOf(query.trim());
    if (named !== undefined) totals[named] = Number.MAX_SAFE_INTEGER;
    return totals;
  }
}

/** The positions of the `count` highest scores above zero, the earlier one first where two are equal. */
export function best(scores: Float32Array, count: number): number[] {
  const kept: number[] = [];
  let floor = 0;
  function trim(): void {
    kept.sort((a, b) => (scores[b] as number) - (scores[a] as number) || a - b).splice(count);
    floor = scores[kept[count - 1] ?? -1] ?? 0;
  }
  for (let position = 0; position < scores.length; position++) {
    if ((scores[position] as number) > floor && kept.push(position) === 2 * count) trim();
  }
  trim();
  return kept;
}
