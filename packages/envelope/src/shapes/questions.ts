import * as z from 'zod';
import type { ElicitResult, InputRequest, RootsResult, SamplingContent, SamplingResult } from '../wire/questions.js';
import { contentBlock } from './content.js';
import { anyObject, type Shape, shape } from './shape.js';

function samplingMessageMembers() {
  const content = z.union([
    contentBlock.schema.refine(({ type }) => type !== 'resource' && type !== 'resource_link'),
    z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: anyObject() }),
    z.object({ type: z.literal('tool_result'), toolUseId: z.string(), content: z.array(contentBlock.schema) }),
  ]) as z.ZodType<SamplingContent>;
  return { role: z.enum(['user', 'assistant']), content: z.union([content, z.array(content)]) };
}

/** A question from a server. */
export const inputRequest: Shape<InputRequest> = shape(() =>
  z.discriminatedUnion('method', [
    z.object({
      method: z.literal('elicitation/create'),
      params: z.union([
        z.object({ mode: z.literal('form').optional(), message: z.string(), requestedSchema: anyObject() }),
        z.object({ mode: z.literal('url'), message: z.string(), url: z.string() }),
      ]),
    }),
    z.object({
      method: z.literal('sampling/createMessage'),
      params: z.object({ messages: z.array(z.object(samplingMessageMembers())), maxTokens: z.int() }),
    }),
    z.object({ method: z.literal('roots/list'), params: anyObject().optional() }),
  ]),
);

/** The answer to a form or a URL. Clients may write the missing content of a refusal as null. */
export const elicitResult: Shape<Omit<ElicitResult, 'content'> & { content?: ElicitResult['content'] | null }> = shape(
  () => z.object({ action: z.enum(['accept', 'decline', 'cancel']), content: anyObject().nullish() }),
);

/** The answer to a sampling request. */
export const samplingResult: Shape<SamplingResult> = shape(() =>
  z.object({ ...samplingMessageMembers(), model: z.string(), stopReason: z.string().optional() }),
);

/** The answer to a request for roots. */
export const rootsResult: Shape<RootsResult> = shape(() =>
  z.object({ roots: z.array(z.object({ uri: z.string(), name: z.string().optional() })) }),
);
