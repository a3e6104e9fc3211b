import { z } from 'zod';
import { refund } from '../../catalogue/handlers.js';
import { refundSchemas, tools } from '../../catalogue/tools.js';

// The dialect is the protocol's default; stating it would only make the floor's list longer.
function publish(schema: z.ZodType): object {
  const { $schema: _, ...published } = z.toJSONSchema(schema);
  return published;
}

/** The catalogue as `tools/list` shows it. */
export const listedTools: object[] = [...tools, { ...refund, ...refundSchemas }].map((tool) => ({
  name: tool.name,
  description: tool.description,
  inputSchema: publish(tool.input),
  outputSchema: tool.output && publish(tool.output),
}));
