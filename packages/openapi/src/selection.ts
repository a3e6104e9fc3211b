import { isJsonObject, quote } from '@plinth-mcp/envelope';
import type { OpenApiOptions, Operation, Selection } from './options.js';

/** For each list of a selection, the entries that pick an operation. */
const ENTRIES_OF: Record<keyof Selection, (operation: Operation) => readonly unknown[]> = {
  tags: ({ tags }) => tags,
  operationIds: ({ operationId }) => (operationId === undefined ? [] : [operationId]),
  methods: ({ method }) => [method],
  paths: ({ path }) => [
    path,
    ...[...path.matchAll(/\//g)].flatMap(({ index }) => [path.slice(0, index), path.slice(0, index + 1)]),
  ],
};

/** Makes the test that `include` stands for. Throws for an entry that names nothing in the document. */
export function selector(include: OpenApiOptions['include'], all: readonly Operation[]): (one: Operation) => boolean {
  if (include === 'all') return () => true;
  if (typeof include === 'function') {
    return (operation) => {
      const verdict: unknown = include(operation);
      // A promise would count as a yes.
      if (verdict instanceof Promise) throw new TypeError('`include` must not be async');
      return Boolean(verdict);
    };
  }
  const lists = isJsonObject(include) ? Object.entries(include) : [];
  const isKnown = ([key, entries]: [string, unknown]) => Object.hasOwn(ENTRIES_OF, key) && Array.isArray(entries);
  if (lists.length === 0 || !lists.every(isKnown)) {
    throw new TypeError(`\`include\` must be 'all', a function, or lists of ${Object.keys(ENTRIES_OF).join(', ')}`);
  }
  const tests = (lists as [keyof Selection, string[]][]).map(([key, entries]) => {
    const wanted = new Set<unknown>(key === 'methods' ? entries.map((method) => method.toUpperCase()) : entries);
    const known = new Set(all.flatMap(ENTRIES_OF[key]));
    const unused = key === 'methods' ? undefined : entries.find((entry) => !known.has(entry));
    if (unused !== undefined) throw new TypeError(`\`include.${key}\` has ${quote(unused)}, which no operation has`);
    return (operation: Operation) => ENTRIES_OF[key](operation).some((entry) => wanted.has(entry));
  });
  return (operation) => tests.every((test) => test(operation));
}
