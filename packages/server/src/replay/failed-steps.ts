// A step that throws is tried again in the next round. That is wrong once the handler has gone on to another step in
// its place, as a fallback or a retry under a new key does: both would take effect. Such a failure is remembered.

import { ErrorCode, ProtocolError } from '@plinth-mcp/envelope';
import type { RequestContext } from '../request/context.js';
import { misconfigured } from '../request/misconfigured.js';
import { quietly } from '../toolkit/quietly.js';
import type { Flow } from './flow.js';
import type { HandlerStep } from './handler-step.js';
import type { Round } from './round.js';
import { restoreError, type StoredError, storeError } from './stored-error.js';

interface FailureEntry extends StoredError {
  /** Which try under its key it was, from 0. */
  readonly attempt?: number;
  /** Its place among the steps, by when they finished. */
  readonly order?: number | undefined;
  /** Whether it used a transaction. It then runs again, so that its writes are made, and must fail again. */
  readonly runsAgain?: boolean;
}

/** For each copy of an error, the step that threw it. */
const stepOfCopy = new WeakMap<object, string>();

const keyOf = ({ entryKey }: HandlerStep) => `failed ${entryKey}`;

/** Remembers the failures that came before a step which is being kept. Gives the saving of each. */
export function keepFailuresBefore(step: HandlerStep): unknown[] {
  return step.tracker.failures
    .takeBefore(step)
    .filter(isLasting)
    .map((failed) => {
      const { failure, attempt, mayBeUndone: runsAgain } = failed;
      const flow = failed.flow as Flow;
      const entry: FailureEntry = runsAgain
        ? { attempt, runsAgain }
        : { attempt, order: failure?.order, ...storeError(failure?.error) };
      flow.shared.newFailures ??= new Set();
      flow.shared.newFailures.add(entry);
      flow.write(keyOf(failed), entry);
      return flow.save(keyOf(failed));
    });
}

/**
 * Fails a step with a copy of its error, if an earlier round has remembered one. A new try voids the failure: one in the
 * round that remembered it, or a further one that follows an answer, as to "Try again?".
 */
export function repeatFailure({ flow, steps }: Round, step: HandlerStep): Promise<never> | undefined {
  const entry = flow.read<FailureEntry>(keyOf(step));
  if (!entry) return undefined;
  if (flow.shared.newFailures?.has(entry) || (step.followsAnswer && step.attempt > (entry.attempt ?? 0))) {
    voidFailure(flow, step);
    return undefined;
  }
  if (entry.runsAgain) return undefined;
  step.repeatsFailure = true;
  const copy = restoreError(entry);
  if (copy instanceof Object) stepOfCopy.set(copy, step.name);
  return Promise.resolve(steps.turnOf(entry.order)).then(() => Promise.reject(copy));
}

/** Forgets a step's failure. */
export function voidFailure(flow: Flow, step: HandlerStep): void {
  flow.write(keyOf(step), null);
  // Entries are saved in order, so waiting for the step's own covers this one.
  quietly(Promise.resolve(flow.save(keyOf(step))));
}

/** Fails the request if a step has succeeded that had to fail again. */
export function refuseLateSuccess(round: Round, step: HandlerStep): Promise<never> | undefined {
  if (!round.flow.read<FailureEntry>(keyOf(step))?.runsAgain) return undefined;
  const message =
    `${step.name} threw before a question, and another step has run in its place. It ran again with its transaction ` +
    'and succeeded, so nothing was committed. Take both steps after the last question.';
  return round.fail(step, misconfigured(round.request, message));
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

/** A missing scope may have been granted by the next round. */
function isLasting({ kind, failure, isRetried, repeatsFailure, parent }: HandlerStep): boolean {
  const error = failure?.error;
  if (error instanceof ProtocolError && error.code === ErrorCode.InsufficientScope) return false;
  if (isRetried || repeatsFailure || stepOfCopy.has(error as object)) return false;
  // A step around it that has ended stands for it, unless that one runs again.
  for (let outer = parent; outer; outer = outer.parent) {
    if (outer.state === 'finished' && !outer.mayBeUndone) return false;
  }
  return kind === 'once' || kind === 'callTool';
}
