import type { Exchange, InputRequest, JsonObject, ProtocolError, Result } from '@plinth-mcp/envelope';
import type { Principal } from '@plinth-mcp/envelope/contract';
import type { Journal } from '@plinth-mcp/server';
import type { TaskRecord } from './stores/store.js';

/** A question that waits for its answer. */
export interface OpenQuestion {
  readonly wireKey: string;
  /** The key that the handler gave it. */
  readonly key: string;
  readonly request: InputRequest;
}

/** Where a task stands, with what only that status has. */
export type Phase =
  | {
      readonly status: 'working';
      /** The turn of the delivery that may run it. */
      readonly turn: number;
      /** The attempt that has claimed it, while one has. */
      readonly attempt?: number | undefined;
      /** Its handler has returned and its transaction is committing, so it is too late to cancel it. */
      readonly isCommitting?: boolean | undefined;
      readonly answers: JsonObject;
    }
  | { readonly status: 'input_required'; readonly open: readonly OpenQuestion[]; readonly answers: JsonObject }
  | { readonly status: 'completed'; readonly result: Result }
  | { readonly status: 'failed'; readonly error: JsonObject }
  | { readonly status: 'cancelled' };

/** A task: all that a `tasks/*` request needs. */
export interface Task extends Omit<TaskRecord, 'state'> {
  readonly owner: string;
  readonly tool: string;
  readonly scopes: readonly string[] | undefined;
  readonly timeoutMs: number | undefined;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly retriesLeft: number;
  /** Every wire key that has been given out. */
  readonly usedKeys: readonly string[];
  readonly message?: string | undefined;
  readonly phase: Phase;
}

/** What a write may change. */
export type Changes = Partial<Pick<Task, 'retriesLeft' | 'usedKeys' | 'message' | 'phase'>>;

/** The first entry of a task's log: all that only a worker needs. Later entries add to the journal's. */
export interface TaskInput {
  /** The gateway through which the task's tool was called, if any. The arguments and the journal are then its own. */
  readonly gateway?: string | undefined;
  readonly arguments: unknown;
  readonly principal: Principal | undefined;
  readonly exchange: Pick<Exchange, 'client' | 'capabilities' | 'trace' | 'meta'>;
  readonly journal: Journal;
}

/** The next version of a task. */
export function changed(task: Task, changes: Changes): Task {
  return { ...task, ...changes, version: task.version + 1, updatedAt: Math.max(task.updatedAt, Date.now()) };
}

/** The changes that make a task fail. */
export function failure(error: ProtocolError): Changes {
  return { phase: { status: 'failed', error: error.toJSON() }, message: error.message };
}

/** The changes that cancel a task, unless it has ended. */
export function cancellation(task: Task): Changes | undefined {
  return hasEnded(task) ? undefined : { phase: { status: 'cancelled' }, message: undefined };
}

/** Whether a task will never change again. */
export function hasEnded({ phase }: Task): boolean {
  return phase.status !== 'working' && phase.status !== 'input_required';
}

/** Whether a task's worker has been told that it may commit, and has not reported back. */
export function isCommitting({ phase }: Task): boolean {
  return phase.status === 'working' && phase.isCommitting === true;
}

/** A task as a store takes it. */
export function toRecord({ id, version, expiresAt, ...state }: Task): TaskRecord {
  return { id, version, expiresAt, state: JSON.stringify(state) };
}

/** The task in a record, unless it has expired. */
export function fromRecord(record: TaskRecord | undefined): Task | undefined {
  if (!record || record.expiresAt <= Date.now()) return undefined;
  return { ...JSON.parse(record.state), id: record.id, version: record.version, expiresAt: record.expiresAt };
}

/** A task as the client sees it. */
export function toWire({ id, phase, message, createdAt, updatedAt, expiresAt }: Task, pollIntervalMs: number): Result {
  return {
    taskId: id,
    status: phase.status,
    statusMessage: message,
    createdAt: new Date(createdAt).toISOString(),
    lastUpdatedAt: new Date(updatedAt).toISOString(),
    ttlMs: expiresAt - createdAt,
    pollIntervalMs,
    ...(phase.status === 'completed' && { result: phase.result }),
    ...(phase.status === 'failed' && { error: phase.error }),
    ...(phase.status === 'input_required' && {
      inputRequests: Object.fromEntries(phase.open.map(({ wireKey, request }) => [wireKey, request])),
    }),
  };
}
