/** A radix tree of the literals that can come next. */
interface Branch {
  text: string;
  /** By the first character code of their text. */
  children: Map<number, Branch>;
  /** The entries whose last literal ends here. */
  entries: number[];
  /** The literals that can come anywhere after the one that ends here. */
  later: Branch | undefined;
  /** The search that last reached this branch. */
  search: number;
}

const branch = (text: string): Branch => ({ text, children: new Map(), entries: [], later: undefined, search: 0 });

/** Finds the entries whose literals all occur in a text, in order, at a cost that does not grow with their number. */
export class LiteralIndex {
  readonly #root = branch('');
  #searches = 0;

  /** Adds an entry. Its first literal must begin the text. */
  add([first = '', ...rest]: readonly string[], entry: number): void {
    let at = insert(this.#root, first);
    for (const literal of rest) {
      if (literal === '') continue;
      at.later ??= branch('');
      at = insert(at.later, literal);
    }
    at.entries.push(entry);
  }

  /** The entries that may match a text, in ascending order. */
  find(text: string): number[] {
    const found: number[] = [];
    this.#searches++;
    this.#descend(this.#root, text, 0, found);
    return found.length > 1 ? found.sort((a, b) => a - b) : found;
  }

  #descend(from: Branch, text: string, start: number, found: number[]): void {
    let position = start;
    let at: Branch | undefined = from;
    while (at && text.startsWith(at.text, position)) {
      position += at.text.length;
      // The first occurrence of a literal leaves the most room for the rest, so later ones add nothing.
      if (at.search !== this.#searches) {
        at.search = this.#searches;
        for (const entry of at.entries) found.push(entry);
        for (let next = position; at.later && next < text.length; next++) {
          const child = at.later.children.get(text.charCodeAt(next));
          if (child) this.#descend(child, text, next, found);
        }
      }
      at = position < text.length ? at.children.get(text.charCodeAt(position)) : undefined;
    }
  }
}

function insert(parent: Branch, text: string): Branch {
  if (text === '') return parent;
  let child = parent.children.get(text.charCodeAt(0)) ?? branch(text);
  let shared = 0;
  while (shared < child.text.length && child.text[shared] === text[shared]) shared++;
  if (shared < child.text.length) {
    const tail = child;
    child = branch(text.slice(0, shared));
    tail.text = tail.text.slice(shared);
    child.children.set(tail.text.charCodeAt(0), tail);
  }
  parent.children.set(text.charCodeAt(0), child);
  return insert(child, text.slice(shared));
}
