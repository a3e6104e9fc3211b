import type { Result } from '@plinth-mcp/envelope';
import { after, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { Journal } from '../api/journal.js';
import type { RequestContext } from '../request/context.js';
import type { Next } from '../request/run-steps.js';
import { restoreArguments } from './arguments.js';
import { CurrentFlow, Flow } from './flow.js';
import { decryptState, encryptState } from './request-state.js';
import { CallingRound, waitIfSafe } from './round.js';

/** Takes up what earlier rounds have left: in the request state, in a stored journal, or in that of a calling tool. */
export function resumeFlow(request: RequestContext, next: Next<RequestContext>): MaybePromise<Result> | undefined {
  const { params, inProcess } = request;
  // Middleware that retries a request has given it a round, and perhaps a flow.
  const mayHaveFlow = inProcess !== undefined || request.round !== undefined;
  const hasFlow = mayHaveFlow && request.locals.get(CurrentFlow) !== undefined;
  if (typeof params.requestState !== 'string') {
    return hasFlow || inProcess?.journal ? resume(request, inProcess?.journal, next) : undefined;
  }
  const journal = hasFlow ? undefined : decryptState(request, params.requestState);
  const result = after(journal, (decrypted) => resume(request, decrypted, next));
  return after(result, (settled) => withState(request, settled));
}

function resume(
  request: RequestContext,
  journal: Journal | undefined,
  next: Next<RequestContext>,
): MaybePromise<Result> {
  const flow = Flow.of(request, journal);
  const save = (key: string) => waitIfSafe(flow.save(key), request.locals.get(CallingRound)?.round);
  return after(restoreArguments(request, flow, save), () => next(request));
}

/** A hook can ask by itself, as for a task. The earlier rounds' answers must outlast that round too. */
function withState(request: RequestContext, result: Result): MaybePromise<Result> {
  if (result.resultType !== 'input_required' || result.requestState !== undefined) return result;
  return after(encryptState(request, Flow.of(request).shared.journal), (requestState) => ({ ...result, requestState }));
}
