import type { Problem } from '../boot/problem.js';
import { anyObject, callback, checkSettings, flag, oneOf, settingsOf } from '../boot/settings.js';
import type { Provider } from './provider.js';
import type { Needs, Token } from './token.js';

const SETTINGS = settingsOf<Provider>({
  token: anyObject,
  lifetime: oneOf('app', 'request'),
  needs: anyObject,
  transactional: flag,
  create: callback,
  ready: callback,
  dispose: callback,
});

/** Which provider serves each token, and what is wrong with how they depend on each other. */
export class ProviderGraph {
  readonly problems: Problem[] = [];
  /** Every provider, each after those that it needs. */
  readonly ordered: Set<Provider> = new Set();
  readonly #byToken = new Map<Token, Provider>();

  constructor(providers: readonly Provider[], overrides: readonly Provider[]) {
    for (const provider of new Set(providers)) {
      if (this.#byToken.has(provider.token)) {
        this.problems.push({
          code: 'duplicate-provider',
          culprit: describe(provider),
          message: 'is registered twice',
          fix: 'Remove one of them, or pass the replacement in `overrides`.',
        });
      }
      this.#byToken.set(provider.token, provider);
    }
    for (const provider of overrides) this.#byToken.set(provider.token, provider);
    for (const provider of this.#byToken.values()) this.#visit(provider, []);
  }

  get(token: Token): Provider | undefined {
    return this.#byToken.get(token);
  }

  /** One problem for each of `needs` that nothing provides. */
  missing(culprit: string, needs: Needs): Problem[] {
    return Object.entries(needs)
      .filter(([, token]) => !this.#byToken.has(token))
      .map(([name, token]) => ({
        code: 'missing-provider',
        culprit,
        // A token that a circular import has not initialised yet is undefined.
        message: `needs the service "${token?.name ?? name}", which nothing provides`,
        fix: 'Add `provide(token, …)` for that token to `providers`.',
      }));
  }

  #visit(provider: Provider, trail: readonly Provider[]): void {
    if (this.ordered.has(provider)) return;
    if (trail.includes(provider)) {
      const cycle = [...trail.slice(trail.indexOf(provider)), provider].map(({ token }) => token.name);
      this.problems.push({
        code: 'cyclic-provider',
        culprit: describe(provider),
        message: `depends on itself: ${cycle.join(' → ')}`,
        fix: 'Move what they share into a provider of its own.',
      });
      return;
    }
    this.problems.push(
      ...checkSettings(SETTINGS, provider, describe(provider), 'invalid-definition'),
      ...this.missing(describe(provider), provider.needs),
    );
    for (const token of Object.values(provider.needs)) {
      const needed = this.#byToken.get(token);
      if (!needed) continue;
      if (provider.lifetime === 'app' && needed.lifetime === 'request') {
        this.problems.push({
          code: 'lifetime-mismatch',
          culprit: describe(provider),
          message: `lives for the app but needs "${token.name}", which lives for one request`,
          fix: `Give "${provider.token.name}" \`lifetime: 'request'\`, or pass "${token.name}" to its methods.`,
        });
      }
      this.#visit(needed, [...trail, provider]);
    }
    this.ordered.add(provider);
  }
}

const describe = ({ token }: Provider) => `provider "${token.name}"`;
