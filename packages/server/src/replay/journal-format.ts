import { JOURNAL_VERSION, type Journal } from '../api/journal.js';

// A journal's entries, by key:
//
//   arguments       what validation computed for the handler's arguments
//   ask <key>       a question's fingerprint and, once it has one, its answer
//   once <key>      a step's result
//   callTool <key>  a call's fingerprint and, once it has one, its result
//   relay <key>     another server's request state, and the keys of its open questions
//   undone <entry>  the fingerprint of a result that was rolled back, so that its step runs again
//   failed <entry>  how a step failed, if the handler has gone on to another step in its place
//   sources         the tools that have been called, at any depth
//   key <wire key>  the question that a dotted key belongs to
//
// The entries of a called tool stand beside its caller's, under keys such as ["charge","once card"]. Saving a step
// therefore never means saving the steps before it again. An entry that is null counts as absent.

/** The key, in the whole journal, of an entry of the tool that the calls in `path` lead to. */
export function entryKeyOf(path: readonly string[], key: string): string {
  return path.length === 0 ? key : JSON.stringify([...path, key]);
}

/** What the keys of all entries inside a call begin with. */
export function innerKeyPrefix(path: readonly string[]): string {
  return `${JSON.stringify(path).slice(0, -1)},`;
}

/** Brings a stored journal to the current format, in place. Throws for one that a later release wrote. */
export function upgradeJournal(journal: Journal): Journal {
  const { version = 1 } = journal;
  if (version > JOURNAL_VERSION) throw new Error(`its journal has the format ${version}, which a later release wrote`);
  if (version === 1) flatten(journal.entries, [], journal.entries);
  return Object.assign(journal, { version: JOURNAL_VERSION });
}

/** In the first format, the entry of an unfinished call held the called tool's whole journal. */
function flatten(entries: Journal['entries'], path: readonly string[], all: Journal['entries']): void {
  for (const [key, entry] of Object.entries(entries)) {
    const { journal: inner, call } = Object(entry) as { journal?: Journal; call?: string };
    if (inner && key.startsWith('callTool ')) {
      const flat = { call, flowId: inner.flowId };
      if (path.length === 0) all[key] = flat;
      else keepIfNewer(all, entryKeyOf(path, key), flat);
      flatten(inner.entries, [...path, key.slice('callTool '.length)], all);
    } else keepIfNewer(all, entryKeyOf(path, key), entry);
  }
}

/** A task's log can go on in the current format after entries of the first. */
function keepIfNewer(all: Journal['entries'], key: string, older: unknown): void {
  if (!Object.hasOwn(all, key)) all[key] = older;
}
