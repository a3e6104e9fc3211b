import * as z from 'zod';
import type { CallParams, CompleteParams, ListenParams, ListParams, ReadParams } from '../wire/params.js';
import { anyObject, objectOf, type Shape, shape } from './shape.js';

const retryMembers = () => ({ inputResponses: anyObject().nullish(), requestState: z.string().nullish() });

/** The parameters of `tools/call` and `prompts/get`. */
export const callParams: Shape<CallParams> = shape(() =>
  z.object({ name: z.string(), arguments: anyObject().nullish(), ...retryMembers() }),
);

/** The parameters of `resources/read`. */
export const readParams: Shape<ReadParams> = shape(() => z.object({ uri: z.string(), ...retryMembers() }));

/** The parameters of a list. */
export const listParams: Shape<ListParams> = shape(() => z.object({ cursor: z.string().nullish() }));

/** The parameters of `completion/complete`. */
export const completeParams: Shape<CompleteParams> = shape(() =>
  z.object({
    ref: z.discriminatedUnion('type', [
      z.object({ type: z.literal('ref/prompt'), name: z.string() }),
      z.object({ type: z.literal('ref/resource'), uri: z.string() }),
    ]),
    argument: z.object({ name: z.string(), value: z.string() }),
    context: z.object({ arguments: objectOf(z.string()).nullish() }).nullish(),
  }),
);

/** The parameters of `subscriptions/listen`. */
export const listenParams: Shape<ListenParams> = shape(() =>
  z.object({
    notifications: z.object({
      toolsListChanged: z.boolean().nullish(),
      promptsListChanged: z.boolean().nullish(),
      resourcesListChanged: z.boolean().nullish(),
      resourceSubscriptions: z.array(z.string()).nullish(),
    }),
  }),
);
