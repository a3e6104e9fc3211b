import { nextTurn } from '../waits.js';

const BATCH_SIZE = 100;

/**
 * Gathers the calls of one turn of the event loop into one call of `run`, and so into one round trip and one commit.
 * `run` gives a result for each item, in order. With `wait`, calls are gathered until that resolves.
 */
export function batched<Item, T>(
  run: (items: Item[]) => Promise<readonly T[]>,
  wait: () => Promise<unknown> = nextTurn,
): (item: Item) => Promise<T> {
  let open: { readonly items: Item[]; readonly results: Promise<readonly T[]> } | undefined;
  return async (item) => {
    if (!open || open.items.length === BATCH_SIZE) {
      const items: Item[] = [];
      const results = wait().then(() => {
        if (open?.items === items) open = undefined;
        return run(items);
      });
      open = { items, results };
    }
    const index = open.items.push(item) - 1;
    return (await open.results)[index] as T;
  };
}
