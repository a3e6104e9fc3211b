import type { JsonObject, Result } from '@plinth-mcp/envelope';
import { type MaybePromise, after as then } from '@plinth-mcp/envelope/unstable';
import type { CapabilityIndex, Compiled, ListName } from '@plinth-mcp/registry/unstable';
import type { RequestContext } from '../request/context.js';
import type { Method } from '../request/method.js';
import { sortedAfter } from '../request/paging.js';
import type { Next } from '../request/run-steps.js';
import { filtersOf, hasTemplateLists, type ListEntry, permitsEntry, visibleEntries } from './list-entries.js';
import { encodeListing, encodePage } from './list-page.js';
import { recentPage } from './recent-pages.js';

interface ListSpec {
  readonly name: string;
  readonly feature: ListName;
  readonly kind: Compiled['kind'];
  /** The member of the result that holds the entries. */
  readonly member: string;
  /** The member of an entry that identifies it. */
  readonly key: string;
}

const SPECS: readonly ListSpec[] = [
  { name: 'tools/list', feature: 'tools', kind: 'tool', member: 'tools', key: 'name' },
  { name: 'prompts/list', feature: 'prompts', kind: 'prompt', member: 'prompts', key: 'name' },
  { name: 'resources/list', feature: 'resources', kind: 'resource', member: 'resources', key: 'uri' },
  {
    name: 'resources/templates/list',
    feature: 'resources',
    kind: 'template',
    member: 'resourceTemplates',
    key: 'uriTemplate',
  },
];

/** The protocol's four lists. */
export const lists: readonly Method[] = SPECS.map((spec) => ({
  name: spec.name,
  feature: spec.feature,
  isCacheable: true,
  answer: (request) => answer(request, spec),
  list: {
    kind: spec.kind,
    pageEntries: (request, next) => pageEntries(request, spec, next),
    allEntries: (request) => allEntries(request, spec),
    filter: (request, result) => filter(request, spec, result),
  },
}));

function answer(request: RequestContext, { kind, member }: ListSpec): MaybePromise<Result> {
  const { pager, policy, listFilters } = request.runtime;
  const after = pager.position(request);
  const index: CapabilityIndex = request.catalogue[kind];
  const isFixed = !hasTemplateLists(request, kind);
  // A `listed` hook that narrows nothing for this caller may do so for the next.
  const isShared = isFixed && !index.hasGuards && policy.guards.length + listFilters.length === 0;
  const visible = isShared ? pager.from(index.sorted, after) : visibleEntries(request, kind, filtersOf(request), after);
  return then(visible, (rest) => {
    const write = () => encodePage(request, member, rest, isShared);
    return request.keepEncoded(isFixed ? recentPage(index, pager.size, rest, write) : write());
  });
}

async function allEntries(request: RequestContext, { kind, member }: ListSpec): Promise<Result> {
  const filters = filtersOf(request);
  let all: ListEntry[] = [];
  for (;;) {
    const batch = await visibleEntries(request, kind, filters, all.at(-1)?.key);
    if (batch.length === 0) return { [member]: all.map(({ listing }) => encodeListing(listing).value) };
    all = all.concat(batch);
  }
}

async function pageEntries(request: RequestContext, { kind, member, key }: ListSpec, next: Next<RequestContext>) {
  const { pager, policy } = request.runtime;
  const after = pager.position(request);
  const result = await next(request);
  const listings = result[member] as readonly JsonObject[];
  if (!Array.isArray(listings) || listings.some((one) => typeof one?.[key] !== 'string') || result.nextCursor) {
    const shape = `\`{ ${member} }\`, each with its \`${key}\``;
    throw new TypeError(`A handler for ${request.method} must return all entries as ${shape}, and no \`nextCursor\``);
  }
  const entries = listings.map((listing) => ({ key: listing[key] as string, listing: { ...listing } }));
  const rest = await policy.filter(sortedAfter(entries, after), (entry) => permitsEntry(request, kind, entry.key));
  return request.keepEncoded(encodePage(request, member, rest, false));
}

function filter(request: RequestContext, { kind, member, key }: ListSpec, result: Result): MaybePromise<Result> {
  const listings = result[member];
  if (!Array.isArray(listings) || listings === request.encoded?.result[member]) return result;
  const allowed = request.runtime.policy.filter(listings, (one) => permitsEntry(request, kind, String(one?.[key])));
  return then(allowed, (kept) =>
    kept.length === listings.length ? result : { ...result, [member]: kept, cacheScope: 'private' },
  );
}
