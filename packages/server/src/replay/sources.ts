import type { ServerRequest } from '../api/request.js';
import type { RequestContext } from '../request/context.js';
import { CurrentFlow, Flow } from './flow.js';

/** A tool whose result has gone into that of a request. */
export interface Source {
  readonly name: string;
  /** False for one that only a request handler serves. */
  readonly isDefined: boolean;
}

const ENTRY = 'sources';

/** The tools that a request has called, in any round and at any depth. The one that ended last comes last. */
export function sourcesOf(request: ServerRequest): readonly Source[] {
  return (request.locals.get(CurrentFlow)?.shared.journal.entries[ENTRY] ?? []) as readonly Source[];
}

/** Adds to `sourcesOf` a tool whose result a request passes on without having called it, as from a task. */
export function addSource(request: ServerRequest, source: Source): void {
  const others = sourcesOf(request).filter(({ name }) => name !== source.name);
  Flow.of(request as RequestContext).shared.journal.entries[ENTRY] = [...others, source];
}

/** Adds a tool that a handler has called. The step that called it may never run again, so a new one is saved. */
export function noteCalled(request: ServerRequest, source: Source): unknown {
  const isNew = !sourcesOf(request).some(({ name }) => name === source.name);
  addSource(request, source);
  return isNew ? Flow.of(request as RequestContext).saveShared(ENTRY) : undefined;
}
