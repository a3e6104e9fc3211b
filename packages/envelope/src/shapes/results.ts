import * as z from 'zod';
import type { PromptListing, ResourceListing, TemplateListing, ToolListing } from '../wire/listings.js';
import type {
  CallToolResult,
  CompleteResult,
  DiscoverResult,
  GetPromptResult,
  InputRequiredResult,
  ListResult,
  Progress,
  ReadResourceResult,
} from '../wire/results.js';
import { contentBlock, resourceContents } from './content.js';
import { promptListing, resourceListing, templateListing, toolListing } from './listings.js';
import { inputRequest } from './questions.js';
import { anyObject, type Shape, shape } from './shape.js';

const cacheMembers = () => ({ ttlMs: z.number(), cacheScope: z.enum(['public', 'private']) });
const pageMembers = () => ({ ...cacheMembers(), nextCursor: z.string().optional() });

/** The result of `server/discover`. */
export const discoverResult: Shape<DiscoverResult> = shape(() =>
  z.object({
    ...cacheMembers(),
    supportedVersions: z.array(z.string()),
    capabilities: anyObject(),
    instructions: z.string().optional(),
  }),
);

/** A page of `tools/list`. */
export const toolsPage: Shape<ListResult<'tools', ToolListing>> = shape(() =>
  z.object({ ...pageMembers(), tools: z.array(toolListing.schema) }),
);

/** A page of `prompts/list`. */
export const promptsPage: Shape<ListResult<'prompts', PromptListing>> = shape(() =>
  z.object({ ...pageMembers(), prompts: z.array(promptListing.schema) }),
);

/** A page of `resources/list`. */
export const resourcesPage: Shape<ListResult<'resources', ResourceListing>> = shape(() =>
  z.object({ ...pageMembers(), resources: z.array(resourceListing.schema) }),
);

/** A page of `resources/templates/list`. */
export const templatesPage: Shape<ListResult<'resourceTemplates', TemplateListing>> = shape(() =>
  z.object({ ...pageMembers(), resourceTemplates: z.array(templateListing.schema) }),
);

/** The result of `tools/call`. */
export const callToolResult: Shape<CallToolResult> = shape(() =>
  z.object({ content: z.array(contentBlock.schema), isError: z.boolean().optional() }),
);

/** The result of `prompts/get`. */
export const getPromptResult: Shape<GetPromptResult> = shape(() =>
  z.object({
    description: z.string().optional(),
    messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: contentBlock.schema })),
  }),
);

/** The result of `resources/read`. */
export const readResourceResult: Shape<ReadResourceResult> = shape(() =>
  z.object({ ...cacheMembers(), contents: z.array(resourceContents.schema) }),
);

/** The result of `completion/complete`. */
export const completeResult: Shape<CompleteResult> = shape(() =>
  z.object({
    completion: z.object({
      values: z.array(z.string()).max(100),
      total: z.int().optional(),
      hasMore: z.boolean().optional(),
    }),
  }),
);

/** The result that ends a round. */
export const inputRequiredResult: Shape<InputRequiredResult> = shape(() =>
  z.object({
    resultType: z.literal('input_required'),
    inputRequests: z.record(z.string(), inputRequest.schema).optional(),
    requestState: z.string().optional(),
  }),
);

/** The parameters of `notifications/progress`, the token aside. */
export const progressParams: Shape<Progress> = shape(() =>
  z.object({ progress: z.number(), total: z.number().optional(), message: z.string().optional() }),
);
