import { quote } from '@plinth-mcp/envelope';
import type { Capability, Guard } from '@plinth-mcp/registry';
import type { Loader } from '@plinth-mcp/server';
import { after, keepAccepted } from '@plinth-mcp/server/extension';
import { checkCustomized, type ProxyOptions, type UpstreamCapability } from '../options.js';
import type { Offer, Upstream } from '../upstream/upstream.js';
import { CallerLists } from './caller-lists.js';
import { define, type OwnSettings } from './define.js';
import { Gateways } from './gateways.js';
import { isSelected, keyOf, overlaps, unknownNames, unlistedUris } from './selection.js';

type Check = Parameters<Loader['load']>[1];

/** Turns what an upstream offers into definitions that its server accepts. */
export class Catalogue {
  readonly #options: ProxyOptions;
  readonly #prefix: string;
  readonly #upstream: Upstream;
  readonly #callerLists: CallerLists | undefined;
  readonly #gateways: Gateways;
  /** What has not changed keeps its definition, so that it is not compiled again and no listener hears of it. */
  #definitions = new Map<string, Capability>();
  #warnings = new Set<string>();

  constructor(options: ProxyOptions, upstream: Upstream) {
    this.#options = options;
    this.#prefix = options.prefix ?? `${options.name.replace(/[^\w-]/g, '_')}__`;
    this.#upstream = upstream;
    this.#gateways = new Gateways(options);
    const isPerCaller = 'url' in options && typeof options.headers === 'function';
    this.#callerLists = isPerCaller ? new CallerLists(options, upstream) : undefined;
  }

  /** The loader's set. What cannot be served is left out with a warning, and costs nothing else. */
  update({ capabilities, completes }: Offer, check: Check): Capability[] {
    const options = this.#options;
    const all = [...capabilities, ...unlistedUris(capabilities, options)];
    const warnings = unknownNames(all, options).map((name) => `The upstream has nothing named ${quote(name)}`);
    const selected = capabilities.filter((listed) => isSelected(listed, options));
    const templates = selected.filter(({ kind }) => kind === 'template');
    const earlier = this.#definitions;
    this.#definitions = new Map();
    const reuse = (identity: readonly unknown[], make: () => Capability): Capability => {
      const key = JSON.stringify(identity);
      const definition = earlier.get(key) ?? make();
      this.#definitions.set(key, definition);
      return definition;
    };

    const defined = new Map<UpstreamCapability, Capability>();
    const names = new Set<string>();
    for (const listed of selected) {
      // Resources may share a name upstream, but not here.
      const how = { isNameTaken: names.has(`${listed.kind} ${listed.name}`), listsOwn: listed === templates[0] };
      names.add(`${listed.kind} ${listed.name}`);
      const make = () => define(listed, this.#settingsOf(listed, how), this.#upstream, completes);
      try {
        defined.set(listed, reuse([listed, how, completes], make));
      } catch (error) {
        warnings.push(`The ${listed.kind} ${quote(keyOf(listed))} is left out: ${(error as Error).message}`);
      }
    }
    const admitted = admit([], [...defined.values()], check, warnings);
    const served = new Set<Capability | undefined>(admitted);
    const blockers = all
      .filter((listed) => !served.has(defined.get(listed)) && overlaps(listed, templates))
      .map((listed) => reuse([listed], () => this.#blocker(listed)));

    for (const warning of warnings) if (!this.#warnings.has(warning)) this.#upstream.logger.warn(warning);
    this.#warnings = new Set(warnings);
    this.#callerLists?.update(capabilities);
    this.#gateways.update(capabilities);
    return blockers.length > 0 ? admit(admitted, blockers, check, []) : admitted;
  }

  #settingsOf(listed: UpstreamCapability, how: { isNameTaken: boolean; listsOwn: boolean }): OwnSettings {
    const all = this.#options;
    const own = all.customize?.(listed) ?? {};
    checkCustomized(own);
    const scopes = [...(all.scopes ?? []), ...(own.scopes ?? [])];
    const guards = [all.guard, own.guard, this.#callerLists?.guardOf(listed)].filter((guard) => guard !== undefined);
    return {
      name: own.name ?? this.#prefix + (how.isNameTaken ? keyOf(listed) : listed.name),
      title: how.isNameTaken ? (listed.title ?? listed.name) : undefined,
      description: own.description,
      namespace: own.namespace ?? all.namespace,
      timeoutMs: own.timeoutMs ?? all.timeoutMs,
      traits: [...(own.traits ?? []), ...(all.traits ?? [])],
      scopes: scopes.length > 0 ? [...new Set(scopes)] : undefined,
      guard: guards.length > 0 ? guards.reduce(both) : undefined,
      needs: 'url' in all ? all.needs : undefined,
      checkArguments: this.#gateways.checkOf(listed),
      ...(how.listsOwn && this.#callerLists && { list: this.#callerLists.ownResources }),
    };
  }

  /** Takes the URIs of something that is not served, so that they cannot be read through a template that is. */
  #blocker(listed: UpstreamCapability): Capability {
    return define(listed, { name: this.#prefix + keyOf(listed), guard: denyAll }, this.#upstream, false);
  }
}

const denyAll: Guard = () => false;

function both(first: Guard, second: Guard): Guard {
  return (subject) => after(first(subject), (verdict) => verdict === true && second(subject));
}

/** Adds to `earlier` all the candidates that the server accepts beside it. */
function admit(
  earlier: Capability[],
  candidates: readonly Capability[],
  check: Check,
  warnings: string[],
): Capability[] {
  const accepted = keepAccepted(
    candidates,
    (set) => check([...earlier, ...set]),
    (_, [problem]) => warnings.push(`Left out, because ${problem?.culprit} ${problem?.message}. ${problem?.fix}`),
  );
  return [...earlier, ...accepted];
}
