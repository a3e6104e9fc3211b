import type { Result, ToolListing } from '@plinth-mcp/envelope';
import { type JsonSchema, withAlternative } from '@plinth-mcp/schema';
import type { Task } from '../task.js';

// It is repeated for each background tool in a list, so it says as little as it can.
const PENDING = { type: 'object', properties: { taskId: { type: 'string' } }, required: ['taskId', 'status'] };

/** What a model is told of a task that has no result yet. */
export function pendingResult({ id, tool, phase, message }: Task): Result {
  const text =
    `${tool} is still running${message ? ` (${message})` : ''}. Do not call it again: call wait_for_task with ` +
    `{"taskId":"${id}"} to get its result, or cancel_task to stop it.`;
  return {
    content: [{ type: 'text', text }],
    structuredContent: { taskId: id, status: phase.status, statusMessage: message },
  };
}

/** A tool's entry in a list, with an `outputSchema` that allows a pending result too. */
export function allowingPending(tool: ToolListing): ToolListing {
  const schema = tool.outputSchema as JsonSchema | undefined;
  return schema ? { ...tool, outputSchema: withAlternative(schema, PENDING) } : tool;
}
