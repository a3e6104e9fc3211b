import type { Outcome, Provider, ProviderRequest } from './provider.js';
import type { Needs, Token } from './token.js';

/** Services that were made together and end together: the app's, or one request's. */
export class Scope {
  readonly #made = new Map<Token, { provider: Provider; value: unknown }>();
  readonly #parent: Scope | undefined;

  constructor(parent?: Scope) {
    this.#parent = parent;
  }

  /** Makes the services of providers that are in dependency order. */
  async open(providers: Iterable<Provider>, request?: ProviderRequest): Promise<void> {
    for (const provider of providers) {
      const value = await provider.create(this.pick(provider.needs), request);
      this.#made.set(provider.token, { provider, value });
    }
  }

  get<T>(token: Token<T>): T {
    const made = this.#made.get(token);
    if (made) return made.value as T;
    if (this.#parent) return this.#parent.get(token);
    throw new Error(`There is no open app-lifetime service for the token "${token.name}"`);
  }

  pick(needs: Needs): object {
    return Object.freeze(Object.fromEntries(Object.entries(needs).map(([name, token]) => [name, this.get(token)])));
  }

  async ready(): Promise<boolean> {
    const checks = [...this.#made.values()].map(async ({ provider, value }) => (await provider.ready?.(value)) ?? true);
    return (await Promise.all(checks)).every(Boolean);
  }

  /** Disposes of every service, newest first. Once one fails, the rest are told that the request failed. */
  async close(outcome?: Outcome): Promise<void> {
    const errors: unknown[] = [];
    for (const { provider, value } of [...this.#made.values()].reverse()) {
      try {
        await provider.dispose?.(value, outcome && errors.length > 0 ? 'failed' : outcome);
      } catch (error) {
        errors.push(error);
      }
      this.#made.delete(provider.token);
    }
    if (errors.length > 0) throw errors.length === 1 ? errors[0] : new AggregateError(errors, 'Disposals failed');
  }
}
