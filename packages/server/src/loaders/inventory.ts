import { isolatesRequests } from '@plinth-mcp/envelope/unstable';
import type { Capability } from '@plinth-mcp/registry';
import {
  type AdmissionRules,
  admit,
  BootError,
  Catalogue,
  type CatalogueEntry,
  isCapability,
  type ListChange,
  listChangesBetween,
  warningsOf,
} from '@plinth-mcp/registry/unstable';
import type { Loader } from '../api/loader.js';
import type { Server } from '../api/server.js';
import { within } from '../toolkit/within.js';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30_000;

/** A loader, and how its runs have gone. */
class LoaderState {
  readonly loader: Loader;
  /** Its last good set. Undefined until it has loaded. */
  entries: readonly CatalogueEntry[] | undefined;
  error: string | undefined;
  running: Promise<void> = Promise.resolve();
  queued: Promise<void> | undefined;
  rerun: Promise<void> | undefined;
  retryMs: number = FIRST_RETRY_MS;
  /** Where no timer outlives its request, the time from which a failed loader may run again. */
  retryAt: number | undefined;
  retry: ReturnType<typeof setTimeout> | undefined;

  constructor(loader: Loader) {
    this.loader = loader;
  }
}

/** A server's current catalogue: what it booted with, and the last good set of each loader. */
export class Inventory {
  catalogue: Catalogue;
  readonly loaders: readonly LoaderState[];
  readonly #fixed: readonly CatalogueEntry[];
  readonly #rules: AdmissionRules;
  readonly #onChange: (changes: readonly ListChange[]) => void;
  /** What each loader's capabilities are checked against, until the catalogue changes. */
  readonly #others = new Map<LoaderState, readonly CatalogueEntry[]>();
  #isClosed = false;

  constructor(
    fixed: readonly CatalogueEntry[],
    loaders: readonly Loader[],
    rules: AdmissionRules,
    onChange: (changes: readonly ListChange[]) => void,
  ) {
    this.catalogue = new Catalogue(fixed);
    this.loaders = loaders.map((loader) => new LoaderState(loader));
    this.#fixed = fixed;
    this.#rules = rules;
    this.#onChange = onChange;
  }

  /** Whether every loader that is not optional has loaded. */
  get isLoaded(): boolean {
    return this.loaders.every(({ loader, entries }) => entries !== undefined || loader.optional);
  }

  /** Runs a loader after its current run, so that an older set never wins. Calls that wait share one run. */
  reload(state: LoaderState, server: Server): Promise<void> {
    state.queued ??= state.running.then(() => {
      state.queued = undefined;
      state.running = this.#load(state, server);
      return state.running;
    });
    return state.queued;
  }

  /** On workerd, runs the failed loaders whose time has come, and waits for those that are running again. */
  async catchUp(server: Server): Promise<void> {
    const due = this.loaders.filter(({ retryAt }) => retryAt !== undefined && retryAt <= Date.now());
    const runs = due.map((state) => {
      state.rerun ??= this.reload(state, server).finally(() => {
        state.rerun = undefined;
      });
      return state.rerun;
    });
    await Promise.all(runs);
  }

  /** Stops retrying the loaders that have failed. */
  close(): void {
    this.#isClosed = true;
    for (const { retry } of this.loaders) clearTimeout(retry);
  }

  async #load(state: LoaderState, server: Server): Promise<void> {
    const { loader } = state;
    const check = (capabilities: readonly Capability[]) => this.#admit(state, capabilities).problems;
    clearTimeout(state.retry);
    try {
      const loaded = await within(server.limits.handlerMs, 'limits.handlerMs', () => loader.load(server, check));
      const { admitted, problems } = this.#admit(state, loaded);
      if (problems.length > 0) throw new BootError(problems);
      this.#swapIn(state, admitted, server);
    } catch (error) {
      this.#report(state, error, server);
      this.#retryLater(state, server);
    }
  }

  /** A failure that repeats is logged without its stack, since an outage can last for many retries. */
  #report(state: LoaderState, error: unknown, { logger }: Server): void {
    const loader = state.loader.name;
    const reason = error instanceof Error ? error.message : String(error);
    if (reason === state.error) logger.warn({ loader }, 'A loader failed as before, and will be run again');
    else logger.error({ err: error, loader }, 'A loader failed, and will be run again');
    state.error = reason;
  }

  #swapIn(state: LoaderState, entries: readonly CatalogueEntry[], { logger }: Server): void {
    const changes = listChangesBetween(state.entries ?? [], entries);
    state.entries = entries;
    state.error = undefined;
    state.retryAt = undefined;
    state.retryMs = FIRST_RETRY_MS;
    this.catalogue = new Catalogue(this.#allBut(undefined));
    this.#others.clear();
    const added = changes.flatMap(({ before, after }) => (after && !before ? [after] : []));
    for (const { code, culprit, message } of added.flatMap(warningsOf)) {
      logger.warn({ code, loader: state.loader.name }, `${culprit} ${message}`);
    }
    this.#onChange(changes);
  }

  #retryLater(state: LoaderState, server: Server): void {
    if (this.#isClosed) return;
    if (isolatesRequests) {
      // The first failure is at boot, where workerd allows no I/O, so the first request tries again.
      state.retryAt = state.retryMs === FIRST_RETRY_MS ? 0 : Date.now() + state.retryMs;
    } else {
      state.retry = setTimeout(() => this.reload(state, server), state.retryMs);
      // On the web a timer is a number, and holds nothing open.
      (state.retry as { unref?(): void }).unref?.();
    }
    state.retryMs = Math.min(2 * state.retryMs, LONGEST_RETRY_MS);
  }

  #admit(state: LoaderState, capabilities: readonly Capability[]): ReturnType<typeof admit> {
    if (!Array.isArray(capabilities) || !capabilities.every(isCapability)) {
      throw new TypeError('`load` must return a list of what the `define…` functions return');
    }
    const reason = { how: 'loader', by: state.loader.name } as const;
    const placed = capabilities.map((capability) => ({ capability, reason }));
    const others = this.#others.get(state) ?? this.#allBut(state);
    this.#others.set(state, others);
    return admit(placed, others, this.#rules);
  }

  #allBut(excluded: LoaderState | undefined): CatalogueEntry[] {
    return [...this.#fixed, ...this.loaders.flatMap((state) => (state === excluded ? [] : (state.entries ?? [])))];
  }
}
