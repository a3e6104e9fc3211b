import type { Provider } from './provider.js';
import type { ProviderGraph } from './provider-graph.js';
import { Scope } from './scope.js';
import type { Needs } from './token.js';

/** How to supply one set of needs: ready-made when all live for the app, else through these request providers. */
export type Supply =
  { readonly services: object; readonly perRequest?: undefined } | { readonly perRequest: readonly Provider[] };

/** Holds the app's services, and knows what each request must make. */
export class Container {
  readonly app: Scope = new Scope();
  readonly #graph: ProviderGraph;
  readonly #supplies = new WeakMap<Needs, Supply>();

  constructor(graph: ProviderGraph) {
    this.#graph = graph;
  }

  /** Makes every app-lifetime service. */
  open(): Promise<void> {
    return this.app.open([...this.#graph.ordered].filter(({ lifetime }) => lifetime === 'app'));
  }

  supplyOf(needs: Needs): Supply {
    let supply = this.#supplies.get(needs);
    if (!supply) {
      const perRequest = [...this.#requestProviders(needs, new Set())];
      supply = perRequest.length > 0 ? { perRequest } : { services: this.app.pick(needs) };
      this.#supplies.set(needs, supply);
    }
    return supply;
  }

  #requestProviders(needs: Needs, found: Set<Provider>): Set<Provider> {
    for (const token of Object.values(needs)) {
      const provider = this.#graph.get(token);
      if (provider?.lifetime !== 'request' || found.has(provider)) continue;
      this.#requestProviders(provider.needs, found).add(provider);
    }
    return found;
  }
}
