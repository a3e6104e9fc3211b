import { ErrorCode, invalidParams, type JsonObject, MetaKey, ProtocolError, type Result } from '@plinth-mcp/envelope';
import { type Call, gateway, ToolError } from '@plinth-mcp/registry';
import type { ServerRequest } from '@plinth-mcp/server';
import { addSource, markFinal, outermostOf } from '@plinth-mcp/server/extension';
import { withAnswers } from '../questions.js';
import { cancellation, type Task } from '../task.js';
import type { TaskManager } from '../task-manager.js';
import { sleep } from '../waits.js';
import { pendingResult } from './pending.js';
import { answersIn, asRound, canAnswer } from './relayed-questions.js';

/** How long a client without the tasks extension is kept waiting. */
export interface LongJobsOptions {
  /** How long `wait_for_task` waits. Keep it under the clients' timeout. Default 45,000. */
  readonly waitMs?: number;
  /** How long the first call waits before it gives an id. Default 10,000, or `waitMs` if that is less. */
  readonly firstWaitMs?: number;
}

type Settings = Required<LongJobsOptions> & { readonly pollIntervalMs: number; readonly handlerMs: number };

const FIRST_PAUSE_MS = 4;

/** Whether a request's result goes straight to a model. A program or any other calling tool needs the finished result. */
export function answersModel({ parent, exchange }: ServerRequest): boolean {
  if (!parent) return exchange.meta[MetaKey.wholeResults] !== true;
  return gateway.read(parent.capability ?? {}) === true && answersModel(parent);
}

/** Follows tasks on behalf of clients that can only call tools. */
export class LongJobs {
  /** Once set, nobody is kept waiting: the next call reaches a process that is staying. */
  isDraining = false;
  readonly #manager: TaskManager;
  readonly #settings: Settings;

  constructor(manager: TaskManager, settings: Settings) {
    this.#manager = manager;
    this.#settings = settings;
  }

  /** Answers the call that has made a task, as a direct call would be answered if the task is quick. */
  async first(request: ServerRequest, call: Call, started: Task): Promise<Result> {
    const { firstWaitMs, handlerMs } = this.#settings;
    const ms = Math.min(firstWaitMs, (request.capability?.timeoutMs ?? handlerMs) / 2);
    const task = await this.#settled(request, call, started, ms);
    if (request.signal.aborted) {
      // The client has not been given the id, so nobody could ever fetch the result.
      await this.#manager.change(request, task.id, cancellation);
      throw request.signal.reason;
    }
    if (task.phase.status === 'failed') throw errorOf(task.phase.error);
    // The worker has made this same call, through the middleware and through any gateway that led here.
    if (task.phase.status === 'completed') for (const made of [request, outermostOf(request)]) markFinal(made);
    return resultOf(task, call);
  }

  /** Goes on with the task whose questions a call of its tool answers, if it does. */
  resume(request: ServerRequest, call: Call): Promise<Result> | undefined {
    const given = answersIn(outermostOf(request).params);
    if (!given) return undefined;
    return this.#answer(request, given.taskId).then((task) => {
      if (task.tool !== request.capability?.name) throw invalidParams(`These answers are for a call of ${task.tool}`);
      return this.first(request, call, task);
    });
  }

  /** `wait_for_task`. The task goes on if the client leaves. */
  async wait(request: ServerRequest, call: Call, taskId: string): Promise<Result> {
    const task = await this.#answer(request, taskId).catch(explainUnknown);
    addSource(request, { name: task.tool, isDefined: true });
    return resultOf(await this.#settled(request, call, task, this.#settings.waitMs), call);
  }

  /** `cancel_task`. */
  async cancel(request: ServerRequest, taskId: string): Promise<string> {
    const { tool, phase } = await this.#manager.change(request, taskId, cancellation).catch(explainUnknown);
    if (phase.status === 'cancelled') return `${tool} has been cancelled. What it had already done is not undone.`;
    return `${tool} had already ${phase.status}. wait_for_task gives its result.`;
  }

  #answer(request: ServerRequest, taskId: string): Promise<Task> {
    const given = answersIn(outermostOf(request).params);
    return this.#manager.change(request, taskId, (task) =>
      given?.taskId === taskId ? withAnswers(task, given.answers) : undefined,
    );
  }

  /** The task once it has stopped working, or as it was last seen when the time is up. */
  async #settled(request: ServerRequest, call: Call, known: Task, ms: number): Promise<Task> {
    const deadline = performance.now() + ms;
    let task = known;
    for (let polls = 0, pauseMs = FIRST_PAUSE_MS; task.phase.status === 'working'; pauseMs *= 2) {
      const leftMs = deadline - performance.now();
      if (leftMs <= 0 || this.isDraining || request.signal.aborted) break;
      await sleep(Math.min(pauseMs, this.#settings.pollIntervalMs, leftMs));
      const { message } = task;
      task = (await this.#look(request, task.id, deadline)) ?? task;
      if (task.message && task.message !== message) call.progress({ progress: ++polls, message: task.message });
    }
    return task;
  }

  /** Gives nothing while the store or a guard is out of reach: an error would cost the client its id. */
  #look(request: ServerRequest, taskId: string, deadline: number): Promise<Task | undefined> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => resolve(undefined),
        Math.max(deadline - performance.now(), this.#settings.pollIntervalMs),
      );
      this.#manager
        .find(request, taskId)
        .then(resolve, (error) => (error?.code === ErrorCode.Unavailable ? resolve(undefined) : reject(error)))
        .finally(() => clearTimeout(timer));
    });
  }
}

function resultOf(task: Task, call: Call): Result {
  const { id, tool, phase } = task;
  switch (phase.status) {
    case 'working':
      return pendingResult(task);
    case 'completed':
      return phase.result;
    case 'failed':
      // As from a direct call, so that the client, or the bridge, can say what is missing.
      if (phase.error.code === ErrorCode.MissingClientCapability) throw errorOf(phase.error);
      throw new ToolError(`${tool} failed: ${phase.error.message}`);
    case 'cancelled':
      throw new ToolError(`${tool} was cancelled`);
    case 'input_required':
      if (phase.open.every(({ request }) => canAnswer(call, request))) return asRound(id, phase.open);
      throw new ToolError(`${tool} has a question that this client cannot show. Stop it with cancel_task.`);
  }
}

function errorOf({ code, message, data }: JsonObject): ProtocolError {
  return new ProtocolError(code as number, message as string, { data: data as JsonObject });
}

/** A model can mend a wrong id only if it is shown the error. */
function explainUnknown(error: unknown): never {
  throw error instanceof ProtocolError && error.code === ErrorCode.InvalidParams ? new ToolError(error.message) : error;
}
