import * as z from 'zod';
import type { Annotations, PromptListing, ResourceListing, TemplateListing, ToolListing } from '../wire/listings.js';
import { namedMembers } from './identity.js';
import { anyObject, type Shape, shape } from './shape.js';

/** Hints on a resource or a piece of content. */
export const annotations: Shape<Annotations> = shape(() =>
  z.object({
    audience: z.array(z.enum(['user', 'assistant'])).optional(),
    priority: z.number().min(0).max(1).optional(),
    lastModified: z.string().optional(),
  }),
);

const listedMembers = () => ({ ...namedMembers(), _meta: anyObject().optional() });

const resourceMembers = () => ({
  ...listedMembers(),
  mimeType: z.string().optional(),
  annotations: annotations.schema.optional(),
});

/** An entry of `tools/list`. */
export const toolListing: Shape<ToolListing> = shape(() => {
  const hint = z.boolean().optional();
  return z.object({
    ...listedMembers(),
    inputSchema: z.object({ type: z.literal('object') }),
    outputSchema: anyObject().optional(),
    annotations: z
      .object({
        title: z.string().optional(),
        readOnlyHint: hint,
        destructiveHint: hint,
        idempotentHint: hint,
        openWorldHint: hint,
      })
      .optional(),
  });
});

/** An entry of `prompts/list`. */
export const promptListing: Shape<PromptListing> = shape(() =>
  z.object({
    ...listedMembers(),
    arguments: z.array(z.object({ ...namedMembers(), required: z.boolean().optional() })).optional(),
  }),
);

/** An entry of `resources/list`. */
export const resourceListing: Shape<ResourceListing> = shape(() =>
  z.object({ ...resourceMembers(), uri: z.string(), size: z.int().optional() }),
);

/** An entry of `resources/templates/list`. */
export const templateListing: Shape<TemplateListing> = shape(() =>
  z.object({ ...resourceMembers(), uriTemplate: z.string() }),
);
