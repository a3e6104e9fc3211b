import { encodeBase64Text, invalidParams, type RequestMessage } from '@plinth-mcp/envelope';
import { listParams } from '@plinth-mcp/envelope/schemas';
import { decodeBase64Text } from '@plinth-mcp/envelope/unstable';
import { byKey } from '@plinth-mcp/registry/unstable';
import type { Page } from '../api/request.js';

/** Something with a place in a list. */
export interface Keyed {
  readonly key: string;
}

/** The index of the first item whose key sorts after `after`. */
export function indexAfter(sorted: readonly Keyed[], after: string | undefined): number {
  if (after === undefined) return 0;
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as Keyed).key <= after) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items after `after`, in order. Of several with one key, the first stays. */
export function sortedAfter<T extends Keyed>(items: readonly T[], after: string | undefined): T[] {
  const sorted = items.filter(({ key }) => after === undefined || key > after).sort(byKey);
  return sorted.filter(({ key }, index) => key !== sorted[index - 1]?.key);
}

/** Cuts one server's lists into pages. A cursor holds the last key sent, so it needs no store and survives changes. */
export class Pager {
  readonly size: number;
  readonly #server: string;

  constructor(server: string, size: number) {
    this.#server = server;
    this.size = size;
  }

  /** The key after which the requested page starts. */
  position({ method, params }: RequestMessage): string | undefined {
    const { cursor } = listParams.parse(params, 'params');
    if (cursor === undefined || cursor === null) return undefined;
    const key = keyIn(cursor);
    if (key === undefined || this.#cursor(method, key) !== cursor) {
      throw invalidParams('Unknown cursor: send the nextCursor of the previous page of this list, or none');
    }
    return key;
  }

  /** What `page` needs of the sorted items that come after a key. */
  from<T extends Keyed>(sorted: readonly T[], after: string | undefined): T[] {
    const start = indexAfter(sorted, after);
    return sorted.slice(start, start + this.size + 1);
  }

  /** The first page of `rest`, which is in order and holds more than a page if there is more. */
  page<T extends Keyed>({ method }: RequestMessage, rest: readonly T[]): Page<T> {
    const items = rest.slice(0, this.size);
    const last = rest.length > this.size ? items.at(-1) : undefined;
    return { items, nextCursor: last && this.#cursor(method, last.key) };
  }

  /** The requested page of a handler's items. With `isCutLater` it is all the rest, for guards to filter first. */
  paginate<T>(request: RequestMessage, all: readonly T[], keyOf: (item: T) => string, isCutLater: boolean): Page<T> {
    // Keys are compared with the text in a cursor, so a number would sort in one order and page in another.
    const keyed = all.map((item) => ({ key: String(keyOf(item)), item }));
    const rest = sortedAfter(keyed, this.position(request));
    const { items, nextCursor } = isCutLater ? { items: rest, nextCursor: undefined } : this.page(request, rest);
    return { items: items.map(({ item }) => item), nextCursor };
  }

  #cursor(method: string, key: string): string {
    return encodeBase64Text(JSON.stringify([this.#server, method, key]));
  }
}

function keyIn(cursor: string): string | undefined {
  try {
    const [, , key] = JSON.parse(decodeBase64Text(cursor) ?? '');
    return typeof key === 'string' ? key : undefined;
  } catch {
    return undefined;
  }
}
