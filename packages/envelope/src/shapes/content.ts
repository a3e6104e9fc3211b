import * as z from 'zod';
import type { ContentBlock, ResourceContents } from '../wire/content.js';
import { annotations, resourceListing } from './listings.js';
import { anyObject, type Shape, shape } from './shape.js';

/** One part of a resource. */
export const resourceContents: Shape<ResourceContents> = shape(() => {
  const members = { uri: z.string(), mimeType: z.string().optional(), _meta: anyObject().optional() };
  return z.union([z.object({ ...members, text: z.string() }), z.object({ ...members, blob: z.string() })]);
});

/** One piece of a tool result or a prompt message. */
export const contentBlock: Shape<ContentBlock> = shape(() => {
  const members = { annotations: annotations.schema.optional(), _meta: anyObject().optional() };
  return z.union([
    z.object({ ...members, type: z.literal('text'), text: z.string() }),
    z.object({ ...members, type: z.enum(['image', 'audio']), data: z.string(), mimeType: z.string() }),
    z.object({ ...members, type: z.literal('resource'), resource: resourceContents.schema }),
    z.object({ type: z.literal('resource_link') }).and(resourceListing.schema),
  ]);
});
