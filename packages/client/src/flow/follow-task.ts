import { setTimeout as sleep } from 'node:timers/promises';
import { type JsonObject, quote, type Result } from '@plinth-mcp/envelope';
import { ClientError, errorOf, invalidReply, ServerError } from '../errors.js';
import type { Settings } from '../options.js';
import type { Requester } from '../requester.js';
import { answerAll } from './answers.js';
import { finalResult } from './rounds.js';
import { type Task, taskShape } from './task.js';

const DEFAULT_POLL_MS = 1000;
const SHORTEST_POLL_MS = 10;
const LONGEST_PAUSE_MS = 60_000;
/** The wait for the reply to a last poll or a cancellation. */
const LAST_REPLY_MS = 2000;
const RETRY_DELAYS_MS = [100, 500, 1000, 2000, 5000, 10_000];
const TRANSIENT_STATUSES = new Set<unknown>([429, 502, 503, 504]);

/** Follows one task to its result: polls it, answers its questions, and cancels it when the caller does. */
export class TaskFollower {
  readonly #requester: Requester;
  readonly #settings: Settings;
  readonly #taskId: string;
  readonly #answered = new Set<string>();
  // From now and not from `createdAt`, which is on another machine's clock.
  readonly #start = performance.now();
  #rounds = 0;
  #last: Task | undefined;

  constructor(requester: Requester, settings: Settings, taskId: string) {
    this.#requester = requester;
    this.#settings = settings;
    this.#taskId = taskId;
  }

  /** `started` is what the call returned. It has no result and no questions, whatever its status. */
  async follow(started?: Task): Promise<Result> {
    try {
      return await this.#poll(started);
    } catch (error) {
      if (this.#settings.signal?.aborted) await this.#cancel().catch(() => {});
      throw error;
    }
  }

  async #poll(started: Task | undefined): Promise<Result> {
    if (started) this.#report(started);
    if (started?.status === 'working') await this.#pauseToPoll(started);
    for (;;) {
      const task = finalResult(taskShape, await this.#send('tasks/get'));
      this.#report(task);
      if (task.status !== 'working' && task.status !== 'input_required') return outcomeOf(task);
      if (this.#lifeLeftMs() <= 0) {
        throw new ClientError('timeout', `The task ${quote(task.taskId)} has outlived its ${task.ttlMs} ms (ttlMs)`);
      }
      if (task.status === 'input_required') await this.#answer(task);
      await this.#pauseToPoll(task);
    }
  }

  #report(task: Task): void {
    const hasChanged = task.status !== this.#last?.status || task.statusMessage !== this.#last.statusMessage;
    this.#last = task;
    if (hasChanged) this.#settings.onTask?.(task);
  }

  async #answer({ inputRequests }: Task): Promise<void> {
    const { answers, maxRounds } = this.#settings;
    const questions = Object.entries(inputRequests ?? {}).filter(([key]) => !this.#answered.has(key));
    if (questions.length === 0) return;
    if (++this.#rounds >= maxRounds) {
      throw new ClientError(
        'limit',
        `The task ${quote(this.#taskId)} still asks after ${maxRounds} rounds (maxRounds)`,
      );
    }
    const inputResponses = await this.#requester.wait(this.#settings, (signal) =>
      answerAll(questions, answers, signal),
    );
    await this.#send('tasks/update', { inputResponses });
    for (const [key] of questions) this.#answered.add(key);
  }

  /** A task outlives a restart of its server, and both polls and updates are safe to repeat. */
  async #send(method: string, params?: JsonObject): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      const timeoutMs = Math.min(this.#settings.timeoutMs, Math.max(Math.ceil(this.#lifeLeftMs()), LAST_REPLY_MS));
      try {
        return await this.#requester.send(
          method,
          { taskId: this.#taskId, ...params },
          { ...this.#settings, timeoutMs },
        );
      } catch (error) {
        const delayMs = RETRY_DELAYS_MS[attempt];
        if (delayMs === undefined || !isTransient(error)) throw error;
        const ms = (error instanceof ServerError && error.retryAfterMs) || delayMs;
        if (ms > Math.min(this.#lifeLeftMs(), LONGEST_PAUSE_MS)) throw error;
        await this.#pause(ms);
      }
    }
  }

  #lifeLeftMs(): number {
    return (this.#last?.ttlMs || Number.POSITIVE_INFINITY) - (performance.now() - this.#start);
  }

  /** Never waits for more than half of the task's remaining life, so that a result is read before it is forgotten. */
  #pauseToPoll({ pollIntervalMs }: Task): Promise<void> {
    const ms = Math.min(pollIntervalMs ?? DEFAULT_POLL_MS, this.#lifeLeftMs() / 2, LONGEST_PAUSE_MS);
    return this.#pause(Math.max(ms, SHORTEST_POLL_MS));
  }

  #pause(ms: number): Promise<void> {
    return this.#requester.wait(this.#settings, (signal) => sleep(ms, undefined, { signal }));
  }

  async #cancel(): Promise<void> {
    const settings = { ...this.#settings, signal: AbortSignal.timeout(LAST_REPLY_MS) };
    await this.#requester.send('tasks/cancel', { taskId: this.#taskId }, settings);
  }
}

function outcomeOf({ taskId, status, result, error }: Task): Result {
  if (status === 'cancelled') throw new ClientError('cancelled', `The task ${quote(taskId)} was cancelled`);
  if (status === 'failed') throw errorOf(error);
  if (!result) throw invalidReply('a completed task has no result');
  return result;
}

function isTransient(error: unknown): boolean {
  // A `ServerError` has a status, and so has the error of an `auth` whose authorization server is away.
  if (error instanceof Error && 'status' in error) return TRANSIENT_STATUSES.has(error.status);
  return error instanceof ClientError && error.reason === 'connection';
}
