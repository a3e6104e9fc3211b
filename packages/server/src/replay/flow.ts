import type { JsonObject } from '@plinth-mcp/envelope';
import { type Token, token } from '@plinth-mcp/registry';
import { createJournal, type Journal } from '../api/journal.js';
import type { RequestContext } from '../request/context.js';
import { entryKeyOf, innerKeyPrefix, upgradeJournal } from './journal-format.js';

/** The flow of a request, once it has one. */
export const CurrentFlow: Token<Flow> = token('flow');

/** What a request shares with the tools that it calls. */
interface SharedState {
  readonly journal: Journal;
  /** The answers that came with this round. */
  readonly responses: JsonObject;
  /** The step that was run again in this round, and gave another result than before. */
  divergedStep: string | undefined;
  /** The first step of this round whose work stays done. */
  finishedStep?: string;
  /** The entries of the failures that were remembered in this round. Only later rounds repeat them. */
  newFailures?: Set<object>;
  /** What a called tool has thrown in this round because the caller lacks a scope. */
  scopeRefusals?: Error[];
}

/** One call across all its rounds: its part of the journal. A tool that it calls has a part of its own. */
export class Flow {
  readonly id: string;
  readonly shared: SharedState;
  /** Whether no earlier round has left a journal. */
  readonly isNew: boolean;
  /** Tells whoever stores the journal that an entry is worth saving, by its key in the whole journal. */
  readonly #onSave: ((entryKey: string) => unknown) | undefined;
  /** The keys of the `callTool` steps that lead here. */
  readonly #path: readonly string[];
  readonly #touched = new Set<string>();

  private constructor(
    id: string,
    shared: SharedState,
    isNew: boolean,
    path: readonly string[],
    onSave?: (entryKey: string) => unknown,
  ) {
    this.id = id;
    this.shared = shared;
    this.isNew = isNew;
    this.#path = path;
    this.#onSave = onSave;
  }

  /** A request's flow. It begins, on first use, with `journal` or else an empty one. */
  static of(request: RequestContext, journal?: Journal): Flow {
    let flow = request.locals.get(CurrentFlow);
    if (!flow) {
      const own = journal ? upgradeJournal(journal) : createJournal();
      const responses = (request.params.inputResponses ?? {}) as JsonObject;
      const shared = { journal: own, responses, divergedStep: undefined };
      flow = new Flow(own.flowId, shared, !journal, [], request.inProcess?.onStep);
      request.locals.set(CurrentFlow, flow);
    }
    return flow;
  }

  read<T>(key: string): T | undefined {
    return (this.shared.journal.entries[this.#touch(key)] ?? undefined) as T | undefined;
  }

  /** Entries are replaced, never changed, so that a store can tell which are new. */
  write(key: string, entry: object | null): void {
    this.shared.journal.entries[this.#touch(key)] = entry;
  }

  save(key: string): unknown {
    return this.#onSave?.(entryKeyOf(this.#path, key));
  }

  /** Saves an entry that belongs to the whole journal. */
  saveShared(entryKey: string): unknown {
    return this.#onSave?.(entryKey);
  }

  /** The flow of the tool that the step `callTool(key)` calls. That step's own entry is saved before any inside it. */
  inner(key: string, id: string | undefined): Flow {
    let isCallSaved = false;
    const onSave = (entryKey: string) => {
      const saving = isCallSaved || this.save(`callTool ${key}`);
      isCallSaved = true;
      return Promise.all([saving, this.#onSave?.(entryKey)]);
    };
    // Escaped, so that the key "a.b" and the key "b" inside "a" do not get one idempotency key.
    const ownId = id ?? `${this.id}.${key.replaceAll('%', '%25').replaceAll('.', '%2E')}`;
    return new Flow(ownId, this.shared, false, [...this.#path, key], this.#onSave && onSave);
  }

  /** Drops the entries of a called tool that has finished, since its result now stands for them. */
  dropEntries(): void {
    for (const entryKey of this.#touched) delete this.shared.journal.entries[entryKey];
  }

  /** Voids all that an earlier call under `key` has left, in the store too. */
  voidInner(key: string): Promise<unknown> {
    const { entries } = this.shared.journal;
    const prefix = innerKeyPrefix([...this.#path, key]);
    const stale = Object.keys(entries).filter((entryKey) => entryKey.startsWith(prefix));
    for (const entryKey of stale) entries[entryKey] = null;
    return Promise.all(stale.map((entryKey) => this.#onSave?.(entryKey)));
  }

  /**
   * The key under which a question goes to the client: its own, after those of the calls that lead to it. Two
   * questions can arrive at the same dotted key. The journal keeps it for the first, and the other gets a number.
   */
  wireKey(key: string): string {
    const dotted = [...this.#path, key].join('.');
    if (!dotted.includes('.')) return dotted;
    const { entries } = this.shared.journal;
    const owner = entryKeyOf(this.#path, key);
    for (let count = 1; ; count++) {
      const candidate = count === 1 ? dotted : `${dotted}#${count}`;
      entries[`key ${candidate}`] ??= owner;
      if (entries[`key ${candidate}`] === owner) return candidate;
    }
  }

  #touch(key: string): string {
    const entryKey = entryKeyOf(this.#path, key);
    if (this.#path.length > 0) this.#touched.add(entryKey);
    return entryKey;
  }
}
