import * as z from 'zod';
import type { ClientCapabilities, Icon, Implementation } from '../wire/identity.js';
import { anyObject, objectOf, type Shape, shape } from './shape.js';

/** The members of everything that has a name. */
export function namedMembers(): {
  name: z.ZodString;
  title: z.ZodOptional<z.ZodString>;
  description: z.ZodOptional<z.ZodString>;
  icons: z.ZodOptional<z.ZodType<readonly Icon[]>>;
} {
  const icon = z.object({
    src: z.string(),
    mimeType: z.string().optional(),
    sizes: z.array(z.string()).optional(),
    theme: z.enum(['light', 'dark']).optional(),
  });
  const text = z.string().optional();
  return { name: z.string(), title: text, description: text, icons: z.array(icon).optional() };
}

/** A client's or server's description of itself. */
export const implementation: Shape<Implementation> = shape(() =>
  z.object({ ...namedMembers(), version: z.string(), websiteUrl: z.string().optional() }),
);

/** What a client declares that it can do. */
export const clientCapabilities: Shape<ClientCapabilities> = shape(() => {
  const settings = anyObject().optional();
  const settingsByName = objectOf(anyObject()).optional();
  return z.object({
    elicitation: z.object({ form: settings, url: settings }).optional(),
    sampling: z.object({ context: settings, tools: settings }).optional(),
    roots: settings,
    extensions: settingsByName,
    experimental: settingsByName,
  });
});
