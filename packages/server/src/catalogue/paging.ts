import { decodeBase64Text, encodeBase64Text, invalidParams, type RequestMessage } from '@plinth-mcp/envelope';
import { listParams } from '@plinth-mcp/envelope/schemas';
import type { Page } from '../api/request.js';

/** Something with a place in a list. */
export interface Keyed {
  readonly key: string;
}

/** Orders by code unit, which is the same on every machine. */
export function byKey(a: Keyed, b: Keyed): number {
  return a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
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
    const key = decodeBase64Text(cursor)?.slice(this.#prefix(method).length, -1);
    if (key === undefined || this.#cursor(method, key) !== cursor) {
      throw invalidParams('Unknown cursor: send the nextCursor of the previous page of this list, or none');
    }
    return key;
  }

  /** The first page of `rest`, which is in order and holds more than a page if there is more. */
  page<T extends Keyed>({ method }: RequestMessage, rest: readonly T[]): Page<T> {
    const items = rest.slice(0, this.size);
    const last = rest.length > this.size ? items.at(-1) : undefined;
    return { items, nextCursor: last && this.#cursor(method, last.key) };
  }

  #prefix(method: string): string {
    return JSON.stringify([this.#server, method]);
  }

  // The closing character makes a cursor that was cut short an unknown one, not an earlier position.
  #cursor(method: string, key: string): string {
    return encodeBase64Text(`${this.#prefix(method)}${key}\n`);
  }
}
