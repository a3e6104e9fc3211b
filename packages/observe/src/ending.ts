import { ErrorCode, ProtocolError, type Result } from '@plinth-mcp/envelope';
import type { ServerRequest } from '@plinth-mcp/server';

/**
 * How a request ended. `deferred` is a result of an extension's own type, such as a task; `refused` is a protocol error
 * other than an internal one, and `failed` is an internal one.
 */
export type RequestOutcome =
  'complete' | 'input_required' | 'deferred' | 'tool_error' | 'refused' | 'failed' | 'cancelled' | 'timed_out';

/** An outcome, with the JSON-RPC error that the client got, if it got one. */
export interface Ending {
  readonly outcome: RequestOutcome;
  readonly code?: number;
  /** Absent for an exception, whose message can hold anything and so goes to the log only. */
  readonly message?: string;
}

/** Runs the rest of a request, and reports once how it ended. */
export function watch(
  request: ServerRequest,
  next: () => Promise<Result>,
  report: (ending: Ending) => void,
): Promise<Result> {
  return next().then(
    (result) => {
      report({ outcome: outcomeOf(result) });
      return result;
    },
    (error: unknown) => {
      report(request.signal.aborted ? abortEnding(request.signal.reason) : errorEnding(error));
      throw error;
    },
  );
}

/** The ending that a thrown value makes. */
export function errorEnding(error: unknown): Ending {
  if (!(error instanceof ProtocolError)) return { outcome: 'failed', code: ErrorCode.InternalError };
  const { code, message } = error;
  return { outcome: code === ErrorCode.InternalError ? 'failed' : 'refused', code, message };
}

/** A missed deadline aborts with the error that the client gets; a cancellation has none. */
function abortEnding(reason: unknown): Ending {
  return reason instanceof ProtocolError ? { ...errorEnding(reason), outcome: 'timed_out' } : { outcome: 'cancelled' };
}

function outcomeOf(result: Result | undefined): RequestOutcome {
  // Faulty middleware can return nothing, which the server turns into an internal error further out.
  if (!result) return 'failed';
  const { resultType = 'complete', isError } = result;
  if (resultType === 'complete') return isError === true ? 'tool_error' : 'complete';
  return resultType === 'input_required' ? resultType : 'deferred';
}
