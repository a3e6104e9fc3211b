import { isPromise, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Capability } from '@plinth-mcp/registry';
import type { CapabilityIndex, Compiled } from '@plinth-mcp/registry/unstable';
import type { RequestContext } from '../request/context.js';
import { indexAfter, sortedAfter } from '../request/paging.js';
import { permitsUri, resourcesOf } from './listed-resources.js';

/** One entry of a list, with the key that gives its place. */
export interface ListEntry {
  readonly key: string;
  readonly listing: object;
}

/** Says whether an extension lets a capability be listed. */
export type ListFilter = (capability: Capability) => boolean;

/** What extensions leave out of a request's list. */
export function filtersOf(request: RequestContext): ListFilter[] {
  return request.runtime.listFilters.flatMap((listed) => listed(request) ?? []);
}

/** What the caller may see after a key, in order: more than a page of it, unless that is all. */
export function visibleEntries(
  request: RequestContext,
  kind: Compiled['kind'],
  filters: readonly ListFilter[],
  after: string | undefined,
): MaybePromise<readonly ListEntry[]> {
  const { policy, pager } = request.runtime;
  const limit = pager.size + 1;
  const { sorted }: CapabilityIndex = request.catalogue[kind];
  const isListed = ({ definition }: Compiled) => {
    for (const filter of filters) if (!filter(definition)) return false;
    return true;
  };
  const permits = (compiled: Compiled) => isListed(compiled) && policy.permitsListing(request, compiled);

  function gather(earlier: ListEntry[], from: number): MaybePromise<ListEntry[]> {
    let found = earlier;
    for (let start = from; start < sorted.length && found.length < limit; start += limit) {
      const kept = policy.filter(sorted.slice(start, start + limit), permits);
      if (isPromise(kept)) return kept.then((more) => gather(found.concat(more), start + limit));
      found = found.concat(kept);
    }
    return found;
  }

  async function addListedResources(fixed: MaybePromise<ListEntry[]>): Promise<ListEntry[]> {
    let found = await fixed;
    for (const template of request.catalogue.listable.filter(isListed)) {
      found = sortedAfter([...found, ...(await resourcesOf(request, template, after, limit))], after).slice(0, limit);
    }
    return found;
  }

  const fixed = gather([], indexAfter(sorted, after));
  return hasTemplateLists(request, kind) ? addListedResources(fixed) : fixed;
}

/** Whether a list has entries that are made anew for each request. */
export function hasTemplateLists({ catalogue }: RequestContext, kind: Compiled['kind']): boolean {
  return kind === 'resource' && catalogue.listable.length > 0;
}

/** Whether the caller may see an entry that a request handler or middleware has put into a list. */
export function permitsEntry(request: RequestContext, kind: Compiled['kind'], key: string): MaybePromise<boolean> {
  const { policy } = request.runtime;
  if (kind === 'resource')
    return permitsUri(request, key) ?? policy.permits(request, { kind, name: key }, { uri: key });
  return policy.permits(request, request.catalogue[kind].byKey.get(key)?.definition ?? { kind, name: key });
}
