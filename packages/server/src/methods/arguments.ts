import { after, type CallParams, type MaybePromise, type Result } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';
import { type CompiledPrompt, type CompiledTool, listProblems } from '@plinth-mcp/registry/boot';
import type { Job } from '../dispatch/job.js';

/** Validates a tool's or a prompt's arguments and goes on with the parsed ones, or throws what a model should fix. */
export function withArguments(
  job: Job,
  { input, key }: CompiledTool | CompiledPrompt,
  params: CallParams,
  next: (args: never) => MaybePromise<Result>,
): MaybePromise<Result> {
  const sent = params.arguments ?? {};
  return after(input.check(sent), (checked) => {
    if (checked.problems) {
      const problems = listProblems(checked.problems, job.runtime.limits.problems);
      throw new ToolError(`Invalid arguments for ${key}:\n${problems}`);
    }
    // Request state is bound to the arguments as they were sent, so the handler must not get the same object.
    return next((checked.value === sent ? structuredClone(sent) : checked.value) as never);
  });
}
