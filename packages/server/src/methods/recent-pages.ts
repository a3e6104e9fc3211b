import type { CapabilityIndex } from '@plinth-mcp/registry/unstable';
import { type EncodedResult, store } from '../results/encoder.js';
import type { ListEntry } from './list-entries.js';

interface RecentPage {
  readonly entries: readonly ListEntry[];
  readonly page: EncodedResult;
}

// Callers mostly fall into a few roles, and those of one role are shown the same entries.
const MOST_VIEWS = 16;

const recentPages = new WeakMap<CapabilityIndex, RecentPage[]>();

/** The page for the entries that a caller may see. It is written only if no recent caller was shown just those. */
export function recentPage(
  index: CapabilityIndex,
  pageSize: number,
  entries: readonly ListEntry[],
  write: () => EncodedResult & { readonly rest: string },
): EncodedResult {
  const recent = recentPages.get(index) ?? [];
  const isSame = (other: RecentPage) =>
    other.entries.length === entries.length && other.entries.every((entry, place) => entry === entries[place]);
  const known = recent.find(isSame);
  if (known) return known.page;
  const written = write();
  const page = { ...written, rest: store(written.rest) };
  const kept = recent.slice(0, MOST_VIEWS + index.sorted.length / pageSize);
  recentPages.set(index, [{ entries, page }, ...kept]);
  return page;
}
