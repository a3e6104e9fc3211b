import {
  after,
  attempt,
  type MaybePromise,
  missingCapabilities,
  missingClientCapability,
  type Result,
} from '@plinth-mcp/envelope';
import type { Call, Capability, Outcome } from '@plinth-mcp/registry';
import { Halt } from '../replay/halt.js';
import { openState } from '../replay/request-state.js';
import { HandlerCall } from './call.js';
import type { Job } from './job.js';
import { withServices } from './services.js';

/** Runs the handler of a tool, prompt or resource whose input has been accepted, for one round. */
export function invoke(
  job: Job,
  definition: Capability,
  handler: (call: Call<never>) => unknown,
  render: (returned: unknown) => MaybePromise<Result>,
): MaybePromise<Result> {
  const missing = definition.requires && missingCapabilities(job.exchange.capabilities, definition.requires);
  if (missing) throw missingClientCapability(missing);
  const call = new HandlerCall(job);

  const run = () =>
    attempt(
      () => handler(call),
      (returned) => after(job.round?.close(), (halt): MaybePromise<Result | Halt> => halt ?? render(returned)),
      (error) => after(job.round?.close(), (halt) => halt ?? rethrow(error)),
    );

  return after(
    before(job, call),
    (early) =>
      early ??
      after(withServices(job, call, definition.needs, run, outcomeOf), (end) =>
        end instanceof Halt ? end.finish() : end,
      ),
  );
}

/** Restores earlier rounds, and lets extensions answer in the handler's place. */
function before(job: Job, call: Call<never>): Promise<Result | undefined> | undefined {
  const { requestState } = job.params;
  const hooks = job.runtime.attachments.beforeHandler;
  if (typeof requestState !== 'string' && hooks.length === 0) return undefined;
  return (async () => {
    if (typeof requestState === 'string') job.openRound(await openState(job, requestState));
    for (const hook of hooks) {
      const result = await hook(job, call);
      if (result) return result;
    }
    return undefined;
  })();
}

function outcomeOf(end: Result | Halt): Outcome {
  if (end instanceof Halt) return end.outcome;
  return end.isError ? 'failed' : 'complete';
}

function rethrow(error: unknown): never {
  throw error;
}
