/**
 * A tree that says who holds how many bytes. A path names a holder at each level, such as a tenant, then one of its
 * users, then one of that user's results.
 */
export class Holdings {
  bytes = 0;
  /** The oldest first. */
  readonly #holders = new Map<string, Holdings>();

  /** Adds bytes to each holder on a path, or takes them away. One that is left with none is forgotten. */
  add([name, ...rest]: readonly string[], bytes: number): void {
    this.bytes += bytes;
    if (name === undefined) return;
    const holder = this.#holders.get(name) ?? new Holdings();
    holder.add(rest, bytes);
    if (holder.bytes === 0) this.#holders.delete(name);
    else this.#holders.set(name, holder);
  }

  /** The holder at the next level that has the most. */
  largest(): Holdings {
    let largest = new Holdings();
    for (const holder of this.#holders.values()) if (holder.bytes > largest.bytes) largest = holder;
    return largest;
  }

  /** The name of the oldest holder at the next level. */
  oldest(): string | undefined {
    return this.#holders.keys().next().value;
  }
}
