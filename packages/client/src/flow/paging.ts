import { type JsonObject, quote } from '@plinth-mcp/envelope';
import type { Shape } from '@plinth-mcp/envelope/schemas';
import type { ListResult } from '@plinth-mcp/envelope/unstable';
import { ClientError, invalidReply } from '../errors.js';
import type { Settings } from '../options.js';
import type { Requester } from '../requester.js';
import { finalResult } from './rounds.js';

/** One of the protocol's lists. */
export interface List<Member extends string, Entry> {
  readonly method: string;
  readonly params?: JsonObject;
  readonly member: Member;
  readonly page: Shape<ListResult<Member, Entry>>;
  readonly entry: Shape<Entry>;
}

/** Every entry of a list. A malformed one is left out with a warning, and costs no other. */
export async function readList<Member extends string, Entry>(
  requester: Requester,
  settings: Settings,
  { method, params, member, page, entry }: List<Member, Entry>,
): Promise<Entry[]> {
  function isValid(listing: unknown): boolean {
    try {
      entry.parse(listing, 'entry');
      return true;
    } catch (error) {
      settings.onWarning(
        `${quote(String(Object(listing).name))} is left out of ${method}: ${(error as Error).message}`,
      );
      return false;
    }
  }

  const pages: (readonly Entry[])[] = [];
  const seen = new Set<string>();
  let cursor: string | undefined;
  for (;;) {
    const sent = await requester.send(method, { ...params, cursor }, settings);
    const entries = sent[member];
    const result = finalResult(page, { ...sent, [member]: Array.isArray(entries) ? entries.filter(isValid) : entries });
    pages.push(result[member]);
    cursor = result.nextCursor;
    if (cursor === undefined) return pages.flat();
    if (seen.has(cursor)) throw invalidReply(`${method} repeats a cursor, so the list would never end`);
    if (pages.length >= settings.maxPages) {
      throw new ClientError('limit', `${method} has more than ${settings.maxPages} pages (maxPages)`);
    }
    seen.add(cursor);
  }
}
