import type { Placed } from '../boot/assignment.js';
import { settingsProblems } from '../boot/check-definition.js';
import { type Compiled, compileCapability } from '../boot/compile-capability.js';
import { culpritOf, type Problem } from '../boot/problem.js';
import type { Capability } from '../definitions/capability.js';
import type { ProviderGraph } from '../services/provider-graph.js';
import { normalizeUri } from '../uri/normalize.js';
import type { CatalogueEntry } from './catalogue.js';

/** What a server's capabilities are checked against. */
export interface AdmissionRules {
  readonly server: string;
  readonly hasAuth: boolean;
  readonly providers: ProviderGraph;
  /** The names of the extensions that the server uses. */
  readonly extensions: readonly string[];
  /** What the extensions make of a capability's entry in lists. */
  listing(listing: object, capability: Capability): object;
  /** The extensions' own checks of the server's whole set. */
  check(capabilities: readonly Capability[]): readonly Problem[];
}

/** Checks and compiles capabilities that are to be served beside `others`: the same at boot and for a loader. */
export function admit(
  placed: readonly Placed[],
  others: readonly CatalogueEntry[],
  rules: AdmissionRules,
): { admitted: CatalogueEntry[]; problems: Problem[] } {
  const admitted: CatalogueEntry[] = [];
  const problems: Problem[] = [];
  const valid: Capability[] = [];
  for (const { capability, reason } of placed) {
    const wrongSettings = settingsProblems(capability);
    problems.push(...wrongSettings);
    // The other checks rely on each setting to be of its type.
    if (wrongSettings.some(({ code }) => code === 'invalid-definition')) continue;
    valid.push(capability);
    problems.push(...conflictsWithServer(capability, rules));
    const compiled = compileCapability(capability, problems);
    if (!compiled) continue;
    const listing = rules.listing(compiled.listing, capability);
    // Other servers and apps share what was compiled, so a changed entry goes into a copy.
    admitted.push({
      compiled: listing === compiled.listing ? compiled : ({ ...compiled, listing } as Compiled),
      reason,
    });
  }
  const { definitions, identities } = summaryOf(others);
  const clashes = duplicates(valid, identities, rules.server);
  return { admitted, problems: [...problems, ...clashes, ...rules.check(definitions.concat(valid))] };
}

const summaries = new WeakMap<object, { definitions: Capability[]; identities: ReadonlySet<string> }>();

/** It is remembered, because a loader may check its capabilities one by one against the same others. */
function summaryOf(others: readonly CatalogueEntry[]) {
  let summary = summaries.get(others);
  if (!summary) {
    const definitions = others.map(({ compiled }) => compiled.definition);
    summary = { definitions, identities: new Set(definitions.flatMap(identitiesOf)) };
    summaries.set(others, summary);
  }
  return summary;
}

/** The problem of scopes that no caller could ever have. */
export function scopesWithoutAuth(culprit: string, server: string): Problem {
  return {
    code: 'scopes-without-auth',
    culprit,
    message: `has \`scopes\`, but the server "${server}" has no \`auth\``,
    fix: `Give "${server}" an \`auth\`, or remove the scopes.`,
  };
}

function conflictsWithServer(
  capability: Capability,
  { server, hasAuth, providers, extensions }: AdmissionRules,
): Problem[] {
  const culprit = culpritOf(capability);
  const problems = capability.needs ? providers.missing(culprit, capability.needs) : [];
  if (capability.scopes?.length && !hasAuth) problems.push(scopesWithoutAuth(culprit, server));
  if (capability.server !== undefined && capability.server !== server) {
    problems.push({
      code: 'claimed-twice',
      culprit,
      message: `names the server "${capability.server}", but comes from a loader or an extension of "${server}"`,
      fix: 'Remove its `server`.',
    });
  }
  for (const { kind } of capability.traits ?? []) {
    if (kind.extension === undefined || extensions.includes(kind.extension)) continue;
    problems.push({
      code: 'missing-extension',
      culprit,
      message: `needs the extension "${kind.extension}", which the server "${server}" does not use`,
      fix: "Add the extension to that server's `use`.",
    });
  }
  return problems;
}

function duplicates(capabilities: readonly Capability[], others: ReadonlySet<string>, server: string): Problem[] {
  const seen = new Set<string>();
  const problems: Problem[] = [];
  for (const capability of capabilities) {
    const identities = identitiesOf(capability);
    const taken = identities.find((identity) => seen.has(identity) || others.has(identity));
    for (const identity of identities) seen.add(identity);
    if (!taken) continue;
    problems.push({
      code: 'duplicate-name',
      culprit: culpritOf(capability),
      message: `has the ${taken.slice(capability.kind.length + 1)}, as another ${capability.kind} on the server "${server}" does`,
      fix: 'Change one of them, or serve it from another server.',
    });
  }
  return problems;
}

/** What must be unique on a server, each after the capability's kind. */
function identitiesOf(capability: Capability): string[] {
  const name = `${capability.kind} name "${capability.name}"`;
  if (capability.kind === 'resource') return [name, `resource URI "${normalizeUri(capability.uri)}"`];
  return capability.kind === 'template' ? [name, `template URI template "${capability.uriTemplate}"`] : [name];
}
