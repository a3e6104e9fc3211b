import { createDispatcher, type SendOptions } from '@plinth-mcp/outbound';
import { wholeNumber } from '@plinth-mcp/server/extension';
import type { OpenApiLimits, OpenApiOptions, Operation } from './options.js';

/** The API that the tools of one document call. */
export interface Upstream extends Omit<SendOptions, 'call'> {
  /** All of the document's operations, included or not. */
  readonly operations: readonly Operation[];
}

/** Fills in the default limits. Throws for one that would limit nothing. */
export function limitsFrom(given: Partial<OpenApiLimits> = {}): OpenApiLimits {
  const { callMs = 30_000, replyBytes = 8 * 1024 * 1024, schemaBytes = 16_000 } = given;
  return {
    callMs: wholeNumber('limits.callMs', callMs),
    replyBytes: wholeNumber('limits.replyBytes', replyBytes),
    schemaBytes: wholeNumber('limits.schemaBytes', schemaBytes),
  };
}

/** The author chose the API's address, which may be private. The address of a redirect is the API's choice. */
export function upstreamOf(
  { dispatcher, allow }: OpenApiOptions,
  limits: OpenApiLimits,
  operations: readonly Operation[],
): Upstream {
  return {
    dispatcher: dispatcher ?? createDispatcher(),
    redirects: { elsewhere: createDispatcher({ publicOnly: { allow } }) },
    limits,
    operations,
  };
}
