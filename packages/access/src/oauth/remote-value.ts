const MAX_AGE_MS = 600_000;
const SPACING_MS = 1000;

/** Something that is fetched from the provider, and at most once a second whatever callers send. */
export class RemoteValue<T> {
  readonly #load: () => Promise<T>;
  #known: { readonly value: T; readonly at: number } | undefined;
  #failed: Promise<T> | undefined;
  #pending: Promise<T> | undefined;
  #notBefore = 0;

  constructor(load: () => Promise<T>) {
    this.#load = load;
  }

  /** The value, unless it is missing or too old to trust. */
  get current(): T | undefined {
    return this.#known && Date.now() - this.#known.at < MAX_AGE_MS ? this.#known.value : undefined;
  }

  /** Fetches the value as soon as that is allowed. Callers share one fetch, and a recent failure. */
  refresh(): Promise<T> {
    const waitMs = this.#notBefore - performance.now();
    if (this.#failed && waitMs > 0) return this.#failed;
    this.#pending ??= this.#fetch(waitMs);
    return this.#pending;
  }

  async #fetch(waitMs: number): Promise<T> {
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, waitMs)));
    try {
      const value = await this.#load();
      this.#known = { value, at: Date.now() };
      this.#failed = undefined;
      return value;
    } catch (error) {
      this.#failed = this.#pending;
      throw error;
    } finally {
      this.#pending = undefined;
      this.#notBefore = performance.now() + SPACING_MS;
    }
  }
}
