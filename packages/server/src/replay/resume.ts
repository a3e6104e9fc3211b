import { after, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import type { RequestContext } from '../request/context.js';
import { restoreArguments } from './arguments.js';
import { CurrentFlow, Flow } from './flow.js';
import { decryptState } from './request-state.js';
import { CallingRound, waitIfSafe } from './round.js';

/** Takes up what earlier rounds have left: in the request state, in a stored journal, or in that of a calling tool. */
export function resumeFlow(request: RequestContext): MaybePromise<void> {
  const { requestState } = request.params;
  // Middleware that retries a request has given it a round, and perhaps a flow.
  const mayHaveFlow = request.inProcess !== undefined || request.round !== undefined;
  const flow = mayHaveFlow ? request.locals.get(CurrentFlow) : undefined;
  if (typeof requestState !== 'string' && !flow && !request.inProcess?.journal) return undefined;
  const hasState = !flow && typeof requestState === 'string';
  return after(hasState ? decryptState(request, requestState) : request.inProcess?.journal, (journal) => {
    const resumed = Flow.of(request, journal);
    const save = (key: string) => waitIfSafe(resumed.save(key), request.locals.get(CallingRound)?.round);
    return restoreArguments(request, resumed, save);
  });
}
