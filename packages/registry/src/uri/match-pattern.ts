import type { Pattern, Slot } from './parse-template.js';

/** The undecoded text of each of a pattern's variables. Earlier variables take as much as they can. */
export function matchPattern({ prefix, slots }: Pattern, text: string): string[] | undefined {
  if (slots.length === 0) return text === prefix ? [] : undefined;
  if (!text.startsWith(prefix)) return undefined;
  const values: string[] = [];
  // A variable is tried from ever earlier starts, and every end beyond its last start has already failed or is out of
  // reach. Not trying those again is what makes the search linear.
  const lastStart: number[] = [];

  function matchFrom(index: number, start: number): boolean {
    const { stops, after } = slots[index] as Slot;
    const limit = lastStart[index] ?? text.length;
    lastStart[index] = start;
    let end = stops.length === 0 ? limit : start;
    while (end < limit && !stops.includes(text.charCodeAt(end))) end++;
    const isLast = index === slots.length - 1;
    for (; end > start; end--) {
      const next = end + after.length;
      if (isLast && next < text.length) return false;
      if (text.startsWith(after, end) && (isLast || matchFrom(index + 1, next))) {
        values[index] = text.slice(start, end);
        return true;
      }
    }
    return false;
  }

  return matchFrom(0, prefix.length) ? values : undefined;
}
