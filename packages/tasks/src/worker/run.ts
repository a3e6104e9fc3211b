import { ErrorCode, type InputRequiredResult, ProtocolError } from '@plinth-mcp/envelope';
import { token } from '@plinth-mcp/registry';
import type { Server, ServerRequest } from '@plinth-mcp/server';
import { outermostOf } from '@plinth-mcp/server/extension';
import { waitingFor } from '../questions.js';
import { failure, hasEnded, type Phase, type TaskInput } from '../task.js';
import { nextTurn } from '../waits.js';
import type { Lease } from './lease.js';
import { StatusLine } from './status-line.js';

/** What a run needs to know of its worker. */
export interface WorkerState {
  readonly server: Server;
  readonly isDraining: boolean;
}

/** One try at a task. */
interface Attempt {
  readonly attempt: number;
  readonly log: readonly string[];
  /** Hears that the call is over, so that the next task can be taken while this one's outcome is saved. */
  onHandled(): void;
}

/** What becomes of a delivery after its run. */
export type DeliveryAction = 'finish' | 'release';

type Working = Extract<Phase, { status: 'working' }>;

const InTask = token<true>('in task');

// As long as a write to the store is tried, since one outage often hits both.
const GUARD_RETRY_MS = 5 * 60 * 1000;

/** Whether a request is a worker's, or was made by a handler that a worker runs. */
export function isInTask(request: ServerRequest): boolean {
  return outermostOf(request).locals.get(InTask) === true;
}

const interrupted = (how: string) =>
  failure(
    new ProtocolError(ErrorCode.InternalError, `The task was interrupted: ${how}. It may have been done in part.`),
  );

/** Takes over a task and runs its handler to a result or a question. */
export async function run(lease: Lease, current: Attempt, worker: WorkerState): Promise<DeliveryAction> {
  const phase = { ...(lease.task.phase as Working), isCommitting: undefined };
  const retriesLeft = lease.task.retriesLeft - (phase.attempt === undefined ? 0 : 1);
  if (retriesLeft < 0) {
    await lease.write(interrupted('its worker stopped responding'));
    return 'finish';
  }
  const unclaimed = lease.task.version;
  const claimed = { ...phase, attempt: current.attempt };
  try {
    await lease.write({ retriesLeft, phase: claimed }, { isStart: lease.task.version === 1 });
    if (!worker.isDraining) {
      await callTool(lease, claimed, current, worker);
      return 'finish';
    }
  } catch (error) {
    if (lease.isLost) throw error;
    // A closing app cuts its calls off as unavailable, which says nothing about the task.
    if (error instanceof ProtocolError && !(worker.isDraining && error.code === ErrorCode.Unavailable)) {
      await lease.write(failure(error));
      return 'finish';
    }
    if (!worker.isDraining || lease.task.version === unclaimed) throw error;
    await lease.stopped;
    if (retriesLeft === 0) {
      await lease.write(interrupted('the server shut down'));
      return 'finish';
    }
  }
  // A shutdown is not the task's fault, so handing it over uses up no retry.
  await lease.write({ phase: { ...phase, attempt: undefined } });
  return 'release';
}

async function callTool(lease: Lease, phase: Working, { log, onHandled }: Attempt, worker: WorkerState): Promise<void> {
  const [input, ...steps] = log.map((entry) => JSON.parse(entry));
  const { principal, exchange, journal, gateway, arguments: args } = input as TaskInput;
  for (const step of steps) Object.assign(journal.entries, step);
  const { tool, expiresAt, timeoutMs = expiresAt - Date.now() } = lease.task;
  const params = { name: gateway ?? tool, arguments: args, inputResponses: phase.answers };

  const saved = new Map(Object.entries(journal.entries));
  const statusLine = new StatusLine(lease);
  let isOver = false;
  async function onStep(key: string): Promise<void> {
    // A step that ends while the app closes is still saved, so that the next worker does not repeat it.
    if (!lease.signal.aborted && !hasEnded(lease.task)) {
      saved.set(key, journal.entries[key]);
      await lease.writeForHandler({}, { append: JSON.stringify({ [key]: journal.entries[key] }) });
    }
    await nextTurn();
    if (isOver) throw new DOMException('This run of the task is over', 'AbortError');
  }
  const result = await worker.server
    .dispatch('tools/call', params, {
      principal,
      exchange,
      journal,
      signal: lease.signal,
      timeoutMs: Math.max(1, timeoutMs),
      onProgress: (progress) => statusLine.report(progress),
      onStep,
      // A called tool that commits by itself does not end the task, which can still be cancelled afterwards.
      beforeCommit({ parent, capability }) {
        const isLast = !parent || (gateway !== undefined && capability?.name === tool);
        return lease.confirm(isLast ? { phase: { ...phase, isCommitting: true } } : {});
      },
      locals: [[InTask, true]],
      guardRetryMs: GUARD_RETRY_MS,
    })
    .finally(() => {
      isOver = true;
      statusLine.close();
      onHandled();
    });

  if (result.resultType !== 'input_required') {
    return lease.write({ phase: { status: 'completed', result }, message: undefined });
  }
  const { inputRequests = {} } = result as InputRequiredResult;
  const unsaved = Object.entries(journal.entries).filter(([key, entry]) => saved.get(key) !== entry);
  return lease.write(waitingFor(lease.task, inputRequests), { append: JSON.stringify(Object.fromEntries(unsaved)) });
}
