import type { Result } from '@plinth-mcp/envelope';
import type { MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Outcome } from '@plinth-mcp/registry';
import type { RequestContext } from '../request/context.js';
import { misconfigured } from '../request/misconfigured.js';
import type { RequestService } from '../services/request-service.js';
import { explainingCopy } from './failed-steps.js';
import type { HandlerStep } from './handler-step.js';
import { withoutUnsafeStepUp } from './step-up.js';

/** Makes the result of a round that waits for the next, once its services are disposed of. */
type Pause = () => MaybePromise<Result>;

/** How a round ends. */
export type RoundEnd = { readonly result: Result } | { readonly error: unknown } | { readonly pause: Pause };

/** What is known of a round once its steps have finished or stopped. */
interface RoundState {
  /** Absent if the handler has not settled. */
  readonly handlerEnd: RoundEnd | undefined;
  readonly services: readonly RequestService[];
  /** The steps that were still running when the round could wait no longer. */
  readonly abandoned: readonly HandlerStep[];
  /** Present if some part of the handler is waiting for the next round. */
  readonly pause: Pause | undefined;
}

/** A failure comes first. After that, an open question overrules what the handler returned. */
export function decideEnd(request: RequestContext, { handlerEnd, services, abandoned, pause }: RoundState): RoundEnd {
  if (handlerEnd && 'error' in handlerEnd) {
    return { error: explainingCopy(request, withoutUnsafeStepUp(request, handlerEnd.error)) };
  }
  if (handlerEnd && hasFailed(handlerEnd)) return handlerEnd;
  const spoiled = services.find(({ spoiledBy }) => spoiledBy)?.spoiledBy;
  if (spoiled) return { error: spoiled };

  for (const { name, mayBeUndone } of abandoned) {
    const message = `${name} was still running when its round had to end (limits.settleMs)`;
    if (!pause && mayBeUndone) return { error: misconfigured(request, message) };
    request.logger.warn(message);
  }
  if (!pause) return handlerEnd as RoundEnd;
  const problem = services.find(({ pauseProblem }) => pauseProblem)?.pauseProblem;
  return problem ? { error: misconfigured(request, problem) } : { pause };
}

/** What clean-ups and services are told. */
export function outcomeOf(request: RequestContext, end: RoundEnd): Outcome {
  if (request.abortReason) return 'cancelled';
  if (hasFailed(end)) return 'failed';
  return 'result' in end && end.result.resultType !== 'input_required' ? 'complete' : 'input_required';
}

/** Gives the round's result, or throws its error. */
export function conclude(end: RoundEnd): MaybePromise<Result> {
  if ('error' in end) throw end.error;
  return 'pause' in end ? end.pause() : end.result;
}

/** How long a round waits for its running steps. A request with a long deadline of its own can have long steps. */
export function settleTime({ runtime, timeoutMs = 0, parent }: RequestContext): number {
  return Math.max(runtime.limits.settleMs, timeoutMs / 2, parent ? settleTime(parent) : 0);
}

function hasFailed(end: RoundEnd): boolean {
  return 'error' in end || ('result' in end && Boolean(end.result.isError));
}
