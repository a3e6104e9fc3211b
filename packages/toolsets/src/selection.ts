import { invalidParams, quote } from '@plinth-mcp/envelope';
import type { ServerRequest } from '@plinth-mcp/server';
import { type Entry, seenSets } from './directory.js';
import { ALL } from './toolset.js';

const NAMES_IN_AN_ERROR = 50;

/** The names that a request's URL selects, or `undefined` if it has none. */
export function namesInUrl({ http }: ServerRequest): Set<string> | undefined {
  const text = http?.url.searchParams.getAll('toolsets').join().toLowerCase();
  const names = text?.match(/[^\s,]+/g);
  return names ? new Set(names) : undefined;
}

/** Throws if the URL selects a set that does not exist, or that holds nothing which the caller may see. */
export async function requireKnownNames(entries: readonly Entry[], request: ServerRequest): Promise<void> {
  const wanted = namesInUrl(request);
  if (!wanted) return;
  const selected = entries.filter(({ sets }) => sets.some(({ name }) => wanted.has(name)));
  const found = new Set([ALL, ...(await seenSets(selected, request)).map(({ name }) => name)]);
  const unknown = [...wanted].find((name) => !found.has(name));
  if (unknown === undefined) return;

  const names = [ALL, ...(await seenSets(entries, request)).map(({ name }) => name)];
  const rest = names.splice(NAMES_IN_AN_ERROR).length;
  const more = rest > 0 ? ` and ${rest} more, which list_toolsets gives` : '';
  throw invalidParams(
    `Unknown toolset ${quote(unknown)} in the URL's ?toolsets=. Choose from ${names.join(', ')}${more}`,
  );
}
