import { ErrorCode, type InputRequiredResult, ProtocolError } from '@plinth-mcp/envelope';
import type { Server, ServerRequest } from '@plinth-mcp/server';
import { asking } from '../questions.js';
import { failure, hasEnded, type Order, type Phase } from '../task.js';
import type { Claim } from './claim.js';
import { nextTurn } from './next-turn.js';
import { StatusLine } from './status-line.js';

/** What a run needs to know of its worker. */
export interface Workplace {
  readonly server: Server;
  readonly isDraining: boolean;
}

/** What becomes of a delivery after its run. */
export type Ending = 'finish' | 'release';

type Working = Extract<Phase, { status: 'working' }>;

const taskCalls = new WeakSet<object>();

/** Whether a request is a worker's, or was made by a handler that a worker runs. */
export function isInTask(request: ServerRequest): boolean {
  return taskCalls.has(request.params) || (request.parent !== undefined && isInTask(request.parent));
}

const interrupted = (how: string) =>
  failure(
    new ProtocolError(ErrorCode.InternalError, `The task was interrupted: ${how}. It may have been done in part.`),
  );

/** Claims a task and runs its handler to a result or a question. */
export async function run(claim: Claim, attempt: number, log: readonly string[], place: Workplace): Promise<Ending> {
  const phase = claim.task.phase as Working;
  const retriesLeft = claim.task.retriesLeft - (phase.attempt === undefined ? 0 : 1);
  if (retriesLeft < 0) {
    await claim.write(interrupted('its worker stopped responding'));
    return 'finish';
  }
  await claim.write({ retriesLeft, phase: { ...phase, attempt } });
  try {
    if (!place.isDraining) {
      await callTool(claim, phase, log, place);
      return 'finish';
    }
  } catch (error) {
    if (claim.isLost) throw error;
    // A closing app cuts its calls off as unavailable, which says nothing about the task.
    if (error instanceof ProtocolError && !(place.isDraining && error.code === ErrorCode.Unavailable)) {
      await claim.write(failure(error));
      return 'finish';
    }
    if (!place.isDraining) throw error;
    await claim.stopped;
    if (retriesLeft === 0) {
      await claim.write(interrupted('the server shut down'));
      return 'finish';
    }
  }
  // A shutdown is not the task's fault, so handing it over uses up no retry.
  await claim.write({ phase: { ...phase, attempt: undefined } });
  return 'release';
}

async function callTool(claim: Claim, { answers }: Working, log: readonly string[], place: Workplace): Promise<void> {
  const [order, ...steps] = log.map((entry) => JSON.parse(entry));
  const { principal, exchange, journal, arguments: args } = order as Order;
  for (const step of steps) Object.assign(journal.entries, step);
  const { tool, expiresAt, timeoutMs = expiresAt - Date.now() } = claim.task;
  const params = { name: tool, arguments: args, inputResponses: answers };
  taskCalls.add(params);

  const statusLine = new StatusLine(claim);
  let isOver = false;
  async function onStep(key: string): Promise<void> {
    // A step that ends while the app closes is still saved, so that the next worker does not repeat it.
    if (!claim.signal.aborted && !hasEnded(claim.task)) {
      await claim.write({}, JSON.stringify({ [key]: journal.entries[key] }));
    }
    await nextTurn();
    if (isOver) throw new DOMException('This run of the task is over', 'AbortError');
  }
  const result = await place.server
    .dispatch('tools/call', params, {
      principal,
      exchange,
      journal,
      signal: claim.signal,
      timeoutMs: Math.max(1, timeoutMs),
      onProgress: (progress) => statusLine.report(progress),
      onStep,
    })
    .finally(() => {
      isOver = true;
      statusLine.close();
    });

  if (result.resultType !== 'input_required') {
    return claim.write({ phase: { status: 'completed', result }, message: undefined });
  }
  const { inputRequests = {} } = result as InputRequiredResult;
  return claim.write(asking(claim.task, inputRequests), JSON.stringify(journal.entries));
}
