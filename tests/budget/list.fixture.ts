import { defineTool } from '@plinth-mcp/registry';
import { z } from 'zod';
import { rows } from './site.fixture.js';

export const output = z.object({
  rows: z.array(z.object({ id: z.int(), name: z.string(), tags: z.array(z.string()) })),
});
export const value = { rows: rows(2000) };
/** A tool whose result is over the default budget. */
export const list = defineTool({ name: 'list', output, annotations: { readOnlyHint: true }, run: () => value });
export const NOT_KEPT = /No result is kept/;
