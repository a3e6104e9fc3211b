import type { RequestContext } from '../request/context.js';
import { misconfigured } from '../request/misconfigured.js';
import { outermostOf } from '../toolkit/outermost.js';
import { type Difference, restore, toStored, UnrepeatableValue } from './computed-values.js';

/** What a schema computed, as an entry of the journal has it. */
export interface PinnedValues {
  readonly difference?: Difference | undefined;
}

const SHARE_OF_REQUEST_STATE = 0.25;
const STORED_JOURNAL_CHARACTERS = 2 ** 20;

/** What the journal keeps of the values that a schema computed. */
export async function pinValues(request: RequestContext, { difference }: PinnedValues): Promise<PinnedValues> {
  const budget = outermostOf(request).inProcess?.journal
    ? STORED_JOURNAL_CHARACTERS
    : request.runtime.limits.stateBytes * SHARE_OF_REQUEST_STATE;
  return { difference: await toStored(difference, budget) };
}

/** A parsed value, with what its schema computes put back as it was when it was pinned. */
export async function withPinnedValues(
  request: RequestContext,
  pinned: PinnedValues,
  parsed: unknown,
  sent: unknown,
): Promise<unknown> {
  try {
    return await restore(pinned.difference, parsed, sent);
  } catch (error) {
    if (!(error instanceof UnrepeatableValue)) throw error;
    throw misconfigured(
      request,
      `The schema computes another value for "${error.message}" in each round, and only small JSON values, dates ` +
        'and bigints can be carried over. Compute it in the handler, inside call.once.',
    );
  }
}
