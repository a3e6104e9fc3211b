import { after, attempt, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Change } from '@plinth-mcp/registry';
import { misconfigured } from '../request/misconfigured.js';
import type { RequestService } from '../services/request-service.js';
import { never } from '../toolkit/never.js';
import { runAsStep } from './current-step.js';
import { keepFailuresBefore, refuseLateSuccess, repeatFailure } from './failed-steps.js';
import { fingerprint } from './fingerprint.js';
import type { HandlerStep } from './handler-step.js';
import { passMicrotasks } from './pass-microtasks.js';
import { publish } from './publish.js';
import { type Round, waitIfSafe } from './round.js';
import { readResult, type StepResult, storeResult } from './step-result.js';

/** What the journal has of any finished step, beside its result. */
export interface RememberedStep {
  /** What it published while a transaction was open. That waits for the round that commits. */
  readonly changes?: readonly Change[] | undefined;
  /** Its place among the steps, by when they finished. */
  readonly order?: number | undefined;
  /** The entry key of the first step that overtook it and runs again in each round. */
  readonly behind?: string | undefined;
}

/** What the journal has of a step that was rolled back. */
interface UndoneStep extends Pick<RememberedStep, 'order'> {
  /** The fingerprint of its result. */
  readonly result: string;
}

const undoneKeyOf = ({ entryKey }: HandlerStep) => `undone ${entryKey}`;

/** `call.once`. */
export function once(round: Round, key: string, work: () => unknown): Promise<unknown> {
  return round.step('once', key, (step, entryKey) => {
    const known = round.flow.read<StepResult & RememberedStep>(entryKey);
    if (known) return after(skip(round, step, known), () => readResult(known));
    return attempt(
      () => repeatFailure(round, step) ?? round.steps.follow(step, work),
      (value) => {
        const entry = storeResult(value);
        return after(remember(round, step, entry), () => readResult(entry));
      },
      (error) => {
        if (round.flow.read(undoneKeyOf(step))) round.flow.shared.divergedStep ??= step.name;
        throw error;
      },
    );
  });
}

/** Stands in for a step that an earlier round has run. */
export function skip(
  round: Round,
  step: HandlerStep,
  { changes = [], order, behind }: RememberedStep,
): MaybePromise<void> {
  for (const change of changes) publish(round, change);
  const takeTurn = () => round.steps.turnOf(order);
  if (behind === undefined) return requireSamePast(round, step) ?? takeTurn();
  // The step that overtook it takes its real time again, and must still win a race of the two.
  const afterWinner = () => round.stepAt(behind)?.promise?.then(takeTurn, takeTurn) ?? takeTurn();
  return requireSamePast(round, step) ?? passMicrotasks().then(() => runAsStep(step, afterWinner));
}

/**
 * Puts a finished step into the journal, and says whether later rounds will skip it. They will not if it used a service
 * that undoes its work at a question: the only outcome that keeps such work also ends the request.
 */
export function remember(round: Round, step: HandlerStep, entry: object): MaybePromise<boolean> {
  const { flow, steps } = round;
  const undoneKey = undoneKeyOf(step);
  const undoing = [...step.used].filter(({ mayUndo }) => mayUndo);
  const isKept = undoing.length === 0;
  const earlier = flow.read<UndoneStep>(undoneKey);
  return after(earlier || !isKept ? fingerprint(entry) : undefined, (result) => {
    if (round.outcome) return never();
    const refusal = refuseLateSuccess(round, step);
    if (refusal) return refusal;
    if (earlier && earlier.result !== result) flow.shared.divergedStep ??= step.name;
    // A retry has given what the failed try before it could not.
    else if (step.attempt > 0 && flow.shared.divergedStep === step.name) flow.shared.divergedStep = undefined;
    for (const service of undoing) {
      if (service.provider.transactional === undefined) service.pauseProblem ??= undeclared(step, service);
    }
    if (isKept) return after(waitIfSafe(keep(round, step, entry), round), () => true);
    steps.repeats.push(step.entryKey);
    flow.write(undoneKey, { result, order: earlier?.order ?? steps.orderOf(step) });
    return after(waitIfSafe(flow.save(undoneKey), round), () => after(steps.turnOf(earlier?.order), () => false));
  });
}

/** Writes the entry of a step that later rounds will skip, and gives its saving. */
function keep({ flow, steps, nearestScope }: Round, step: HandlerStep, entry: object): unknown {
  flow.shared.finishedStep ??= step.name;
  const savingFailures = keepFailuresBefore(step);
  const changes = step.changes.length > 0 && nearestScope?.holdsTransaction ? step.changes : undefined;
  const behind = steps.repeats[step.repeatsBefore];
  flow.write(step.entryKey, { changes, order: steps.orderOf(step), behind, ...entry } satisfies RememberedStep);
  const saving = flow.save(step.entryKey);
  return savingFailures.length > 0 ? Promise.all([...savingFailures, saving]) : saving;
}

/**
 * Fails the request if a step that ran again has given another result, such as a new id. What `step` did or showed the
 * user in an earlier round may rest on the old one.
 */
export function requireSamePast(round: Round, step: HandlerStep): Promise<never> | undefined {
  const { divergedStep } = round.flow.shared;
  if (divergedStep === undefined) return undefined;
  const message =
    `${divergedStep} was rolled back at a question and gave another result when it ran again, so ${step.name} may no ` +
    'longer be right. Nothing was committed. Take that step after the last question, or make its result the same each time, for instance with ids from call.flowId.';
  return round.fail(step, misconfigured(round.request, message));
}

function undeclared(step: HandlerStep, { name }: RequestService): string {
  return (
    `${step.name} used the service "${name}", and Plinth cannot tell whether its work outlasts a question. Give that ` +
    'provider `transactional: true` if its `dispose` rolls back unless the outcome is "complete", or else ' +
    '`transactional: false`.'
  );
}
