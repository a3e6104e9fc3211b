import { defineTool, followUp, gateway, type Tool } from '@plinth-mcp/registry';
import { requestOf } from '@plinth-mcp/server/extension';
import * as z from 'zod';
import type { LongJobs } from './long-jobs.js';

// Time for the store and the guards, beside the wait itself.
const MARGIN_MS = 30_000;

// The task's own tool decides who may reach it, and its start is what rate limits count.
const traits = [gateway.create(true), followUp.create(true)];

/** Makes `wait_for_task` and `cancel_task`. */
export function taskTools(jobs: () => LongJobs, waitMs: number): Tool[] {
  const input = z.object({ taskId: z.string().describe('The id that a tool gave in place of its result') });
  return [
    defineTool({
      name: 'wait_for_task',
      description: 'Wait for a tool that is still running, and get its result. If it is not done yet, call this again.',
      annotations: { readOnlyHint: true, openWorldHint: false },
      traits,
      input,
      timeoutMs: waitMs + MARGIN_MS,
      run({ taskId }, call) {
        const request = requestOf(call);
        // The answer is another tool's result as it was sent, or a round of its questions.
        return request.suspend(() => jobs().wait(request, call, taskId));
      },
    }),
    defineTool({
      name: 'cancel_task',
      description: 'Stop a tool that is still running. What it has already done is not undone.',
      annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
      traits,
      input,
      run: ({ taskId }, call) => jobs().cancel(requestOf(call), taskId),
    }),
  ];
}
