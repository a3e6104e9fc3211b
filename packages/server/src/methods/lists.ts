import { deepFreeze, type Fields, type MaybePromise, type Result } from '@plinth-mcp/envelope';
import type { Capability } from '@plinth-mcp/registry';
import type { Compiled } from '@plinth-mcp/registry/boot';
import type { Page, RequestHandler } from '../api/request.js';
import type { Shelf } from '../catalogue/catalogue.js';
import { indexAfter, type List, sortedAfter } from '../catalogue/paging.js';
import { type Prepared, store } from '../dispatch/encoder.js';
import type { Job } from '../dispatch/job.js';
import type { Method } from '../dispatch/runtime.js';
import { instancesOf, permitsUri } from './instances.js';

interface Entry {
  readonly key: string;
  readonly listing: object;
}

type Filter = (capability: Capability) => boolean;

/** Makes the method for a list. A page that is the same for every caller is written once. */
export function listMethod(list: List, handler?: RequestHandler): Method {
  const storedPages = new WeakMap<Shelf<Compiled>, Map<number, Prepared>>();

  function sharedPage(job: Job, shelf: Shelf<Compiled>, start: number): Result {
    const { pager, attachments } = job.runtime;
    const { size } = pager;
    const pages = storedPages.get(shelf) ?? new Map<number, Prepared>();
    job.prepared = pages.get(start);
    if (job.prepared) return job.prepared.result;
    // A `listed` hook that narrows nothing for this caller may do so for the next.
    const isShared = attachments.listed.length === 0;
    const { result, rest } = write(job, list, shelf.sorted.slice(start, start + size + 1), isShared);
    // A cursor from before the list changed can start anywhere; keeping those pages would have no bound.
    if (start % size === 0) storedPages.set(shelf, pages.set(start, { result, rest: store(rest) }));
    return job.prepare(result, rest);
  }

  return (job) => {
    const { pager, policy, attachments } = job.runtime;
    const after = pager.position(job);
    const shelf = job.catalogue[list.kind];
    const filters = attachments.listed.flatMap((listed) => listed(job) ?? []);
    const hasInstances = list.kind === 'resource' && job.catalogue.listable.length > 0;
    const varies = handler || hasInstances || shelf.hasGuards || policy.guards.length + filters.length > 0;
    if (!varies) return sharedPage(job, shelf, indexAfter(shelf.sorted, after));

    const entries = handler ? handled(job, list, filters, handler, after) : visible(job, list, filters, after);
    return entries.then((rest) => {
      const page = write(job, list, rest, false);
      return job.prepare(page.result, page.rest);
    });
  };
}

/** What the caller may see after a key, in order: more than a page of it, unless that is all. */
async function visible(
  job: Job,
  { kind }: List,
  filters: readonly Filter[],
  after: string | undefined,
): Promise<Entry[]> {
  const { policy, pager } = job.runtime;
  const limit = pager.size + 1;
  const { sorted }: Shelf<Compiled> = job.catalogue[kind];
  const isListed = ({ definition }: Compiled) => filters.every((filter) => filter(definition));
  let found: Entry[] = [];
  for (let start = indexAfter(sorted, after); start < sorted.length && found.length < limit; start += limit) {
    const batch = sorted.slice(start, start + limit).filter(isListed);
    const permits = ({ definition, key }: Compiled) =>
      policy.permits(job, definition, kind === 'resource' ? { uri: key } : undefined);
    found = found.concat(await policy.filter(batch, permits));
  }
  if (kind !== 'resource') return found;
  for (const template of job.catalogue.listable.filter(isListed)) {
    found = sortedAfter([...found, ...(await instancesOf(job, template, after, limit))], after).slice(0, limit);
  }
  return found;
}

/** The entries of a handler that replaces the built-in list, under the same access policy. */
async function handled(
  job: Job,
  list: List,
  filters: readonly Filter[],
  handler: RequestHandler,
  after: string | undefined,
): Promise<Entry[]> {
  async function builtIn(): Promise<Result> {
    let all: Entry[] = [];
    for (;;) {
      const batch = await visible(job, list, filters, all.at(-1)?.key);
      if (batch.length === 0) return { [list.member]: all.map(({ listing }) => written(listing).value) };
      all = all.concat(batch);
    }
  }

  function permits({ key }: Entry): MaybePromise<boolean> {
    const { policy } = job.runtime;
    const { kind } = list;
    if (kind === 'resource') return permitsUri(job, key) ?? policy.permits(job, { kind, name: key }, { uri: key });
    return policy.permits(job, job.catalogue[kind].byKey.get(key)?.definition ?? { kind, name: key });
  }

  const result = await handler(job, builtIn);
  const listings = result?.[list.member] as readonly Fields[];
  if (!Array.isArray(listings) || listings.some((one) => typeof one?.[list.key] !== 'string') || result.nextCursor) {
    const shape = `\`{ ${list.member} }\`, each with its \`${list.key}\``;
    throw new TypeError(`A handler for ${job.method} must return all entries as ${shape}, and no \`nextCursor\``);
  }
  const entries = listings.map((listing) => ({ key: listing[list.key] as string, listing: { ...listing } }));
  return job.runtime.policy.filter(sortedAfter(entries, after), permits);
}

function write(job: Job, { member }: List, rest: readonly Entry[], isShared: boolean): Prepared & { rest: string } {
  const { pager, encoder, options } = job.runtime;
  const { items, nextCursor }: Page<Entry> = pager.page(job, rest);
  const entries = items.map(({ listing }) => written(listing));
  const tail = {
    nextCursor,
    ttlMs: options.cache?.ttlMs ?? 0,
    cacheScope: (isShared && options.cache?.scope) || 'private',
  };
  return {
    result: { [member]: entries.map(({ value }) => value), ...tail },
    rest: encoder.members(
      `"${member}":[${entries.map(({ json }) => json).join()}],${JSON.stringify(tail).slice(1, -1)}`,
    ),
  };
}

const writtenBefore = new WeakMap<object, { json: string; value: unknown }>();

/** An entry's JSON, and a frozen copy for middleware to see. */
function written(listing: object): { json: string; value: unknown } {
  let entry = writtenBefore.get(listing);
  if (!entry) {
    const json = JSON.stringify(listing);
    entry = { json, value: deepFreeze(JSON.parse(json)) };
    writtenBefore.set(listing, entry);
  }
  return entry;
}
