/** Part of a list, and where the rest starts. */
export interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor?: string;
}

/** Makes a page from up to `limit + 1` rows: the extra one shows that there is more. */
export function pageOf<Item>(rows: Item[], limit: number, cursorOf: (last: Item) => string): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), nextCursor: last && cursorOf(last) };
}
