import { identityOf, invalidParams, type JsonObject, ProtocolError, quote, unavailable } from '@plinth-mcp/envelope';
import type { Capability } from '@plinth-mcp/registry';
import type { Journal, Server, ServerRequest } from '@plinth-mcp/server';
import { outermostOf, servedTool } from '@plinth-mcp/server/extension';
import type { BackgroundOptions } from './background.js';
import type { TaskStore } from './stores/store.js';
import {
  type Changes,
  changed,
  fromRecord,
  hasEnded,
  isCommitting,
  type Task,
  type TaskInput,
  toRecord,
} from './task.js';
import { sleep } from './waits.js';
import type { Worker } from './worker/worker.js';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const COMMIT_POLL_MS = 100;
// A cancellation still matters once its client has left.
const TRIES_AFTER_ABORT = 20;

/** Creates, finds and changes one server's tasks on behalf of requests. */
export class TaskManager {
  readonly #server: Server;
  readonly #store: TaskStore;
  readonly #worker: Worker;

  constructor(server: Server, store: TaskStore, worker: Worker) {
    this.#server = server;
    this.#store = store;
    this.#worker = worker;
  }

  /** Stores and queues the task for a tool call. */
  async create(
    request: ServerRequest,
    journal: Journal,
    options: BackgroundOptions & { ttlMs: number },
  ): Promise<Task> {
    const { principal, exchange, params, capability } = outermostOf(request);
    const { name, scopes, timeoutMs } = request.capability as Capability;
    const now = Date.now();
    const task: Task = {
      id: crypto.randomUUID(),
      version: 1,
      expiresAt: now + options.ttlMs,
      owner: identityOf(principal),
      tool: name,
      scopes,
      timeoutMs,
      createdAt: now,
      updatedAt: now,
      retriesLeft: options.retries ?? 0,
      usedKeys: [],
      phase: { status: 'working', turn: 1, answers: (params.inputResponses ?? {}) as JsonObject },
    };
    const input: TaskInput = {
      gateway: request.parent && capability?.name,
      arguments: params.arguments,
      // The credentials were good when the task was accepted; it may run long after they have expired.
      principal: principal && { ...principal, expiresAt: undefined },
      exchange,
      journal,
    };
    const append = JSON.stringify(input);
    const account = principal?.tenant === undefined ? principal && task.owner : JSON.stringify(principal.tenant);
    request.signal.throwIfAborted();
    await orUnavailable(request, this.#store.write(toRecord(task), { append, enqueue: true, account }));
    this.#worker.wake();
    return task;
  }

  /** The caller's task, if the tool's access policy still lets them have it. Any other looks as if there were none. */
  async find(request: ServerRequest, id: string): Promise<Task> {
    const task = UUID.test(id) ? fromRecord(await orUnavailable(request, this.#store.read(id))) : undefined;
    if (task?.owner === identityOf(request.principal)) {
      const tool = servedTool(this.#server, task.tool) ?? { kind: 'tool', name: task.tool, scopes: task.scopes };
      if (await request.authorize(tool)) return task;
    }
    throw invalidParams(`Unknown task ${quote(id)}: it does not exist, or has expired`);
  }

  /** Changes the caller's task, deciding afresh whenever another write has come between. Gives it as it then is. */
  async change(request: ServerRequest, id: string, decide: (task: Task) => Changes | undefined): Promise<Task> {
    for (let tries = 1; ; tries++) {
      const task = await this.find(request, id);
      const changes = decide(task);
      if (!changes) return task;
      const next = changed(task, changes);
      // Whether the commit succeeds decides what the change still means.
      if (isCommitting(task)) await sleep(COMMIT_POLL_MS);
      else if (await this.#write(request, next)) return next;
      if (tries >= TRIES_AFTER_ABORT) request.signal.throwIfAborted();
    }
  }

  async #write(request: ServerRequest, task: Task): Promise<boolean> {
    const effects = { enqueue: task.phase.status === 'working', dropLog: hasEnded(task) };
    if (!(await orUnavailable(request, this.#store.write(toRecord(task), effects)))) return false;
    this.#worker.notice(task.id, task.version);
    if (effects.enqueue) this.#worker.wake();
    return true;
  }
}

/** Tells the client to try again when the store is out of reach, as it is while a database restarts. */
function orUnavailable<T>(request: ServerRequest, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    if (error instanceof ProtocolError) throw error;
    request.logger.error({ err: error }, 'The task store failed');
    throw unavailable('The task store is out of reach', error);
  });
}
