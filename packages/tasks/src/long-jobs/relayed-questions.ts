// A task's questions go to a waiting client as an ordinary round. Each key carries the task's id, so the round that
// brings the answers finds its task without any request state.

import type { InputRequest, JsonObject, Result } from '@plinth-mcp/envelope';
import type { Call } from '@plinth-mcp/registry';
import type { OpenQuestion } from '../task.js';

const KEY = /^task ([\da-f-]{36}) (.*)$/s;

/** The round that asks a task's open questions. */
export function asRound(taskId: string, open: readonly OpenQuestion[]): Result {
  const questions = open.map(({ wireKey, request }) => [`task ${taskId} ${wireKey}`, request]);
  return { resultType: 'input_required', inputRequests: Object.fromEntries(questions) };
}

/** The task that a round's answers are for, if any, and those answers under the task's own keys. */
export function answersIn({ inputResponses }: JsonObject): { taskId: string; answers: JsonObject } | undefined {
  const found = Object.entries(inputResponses ?? {}).flatMap(([key, answer]) => {
    const [, taskId, wireKey] = KEY.exec(key) ?? [];
    return taskId ? [{ taskId, wireKey, answer }] : [];
  });
  const taskId = found[0]?.taskId;
  if (!taskId) return undefined;
  const own = found.filter((one) => one.taskId === taskId);
  return { taskId, answers: Object.fromEntries(own.map(({ wireKey, answer }) => [wireKey, answer])) };
}

/** Whether the client of a call has declared what a question needs. */
export function canAnswer(call: Call, request: InputRequest): boolean {
  if (request.method === 'elicitation/create') return call.canAsk(request.params.mode === 'url' ? 'url' : 'form');
  return call.canAsk(request.method === 'roots/list' ? 'roots' : 'sample');
}
