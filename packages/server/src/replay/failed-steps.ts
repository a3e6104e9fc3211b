// A step that throws is tried again in the next round. That is wrong once the handler has gone on to another step in
// its place, as a fallback or a retry under a new key does: both would take effect. Such a failure is remembered.

import { ErrorCode, ProtocolError } from '@plinth-mcp/envelope';
import type { RequestContext } from '../request/context.js';
import { misconfigured } from '../request/misconfigured.js';
import { quietly } from '../toolkit/quietly.js';
import type { Flow } from './flow.js';
import type { HandlerStep } from './step-tracker.js';
import { restoreError, type StoredError, storeError } from './stored-error.js';

/** For each copy of an error, the step that threw it. */
const stepOfCopy = new WeakMap<object, string>();

/** Remembers the failures that came before a step which is being kept. Gives the saving of each. */
export function keepFailuresBefore(flow: Flow, step: HandlerStep): unknown[] {
  return step.tracker
    .takeFailuresBefore(step)
    .filter(isLasting)
    .map(({ entryKey, failure }) => {
      const entry = storeError(failure?.error);
      flow.shared.newFailures ??= new Set();
      flow.shared.newFailures.add(entry);
      flow.write(`failed ${entryKey}`, entry);
      return flow.save(`failed ${entryKey}`);
    });
}

/** Throws a copy of a step's error, if an earlier round has remembered one. A retry voids what this round has. */
export function repeatFailure(flow: Flow, step: HandlerStep): void {
  const key = `failed ${step.entryKey}`;
  const entry = flow.read<StoredError>(key);
  if (!entry) return;
  if (flow.shared.newFailures?.has(entry)) {
    flow.write(key, null);
    // Entries are saved in order, so waiting for the step's own covers this one.
    quietly(Promise.resolve(flow.save(key)));
    return;
  }
  const copy = restoreError(entry);
  if (copy instanceof Object) stepOfCopy.set(copy, step.name);
  throw copy;
}

/** The error that a round fails with: an explanation, if the handler caught an error once and now lets its copy out. */
export function explainingCopy(request: RequestContext, error: unknown): unknown {
  const step = stepOfCopy.get(error as object);
  if (step === undefined) return error;
  request.logger.error({ err: error }, `${step} failed in an earlier round`);
  return misconfigured(
    request,
    `${step} threw in an earlier round, and the handler did not catch this round's copy of the error. A copy has the ` +
      'fields but not the class: tell errors apart by `name` or `code`, or catch them inside the step.',
  );
}

/** A transaction's work runs again in any case, and a missing scope may have been granted by the next round. */
function isLasting({ kind, used, failure, isRetried }: HandlerStep): boolean {
  const error = failure?.error;
  if (error instanceof ProtocolError && error.code === ErrorCode.InsufficientScope) return false;
  if (isRetried || stepOfCopy.has(error as object)) return false;
  return (kind === 'once' || kind === 'callTool') && ![...used].some(({ mayUndo }) => mayUndo);
}
