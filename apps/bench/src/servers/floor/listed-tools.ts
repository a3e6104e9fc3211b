import { z } from 'zod';
import { refund } from '../../catalogue/handlers.js';
import { refundSchemas, tools } from '../../catalogue/tools.js';

// Plinth leaves out the default dialect and the bounds of a safe integer. A longer list would lower the floor.
function publish(schema: z.ZodType): object {
  const { $schema: _, ...published } = z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return published;
}

/** The catalogue as `tools/list` shows it. */
export const listedTools: object[] = [...tools, { ...refund, ...refundSchemas }].map((tool) => ({
  name: tool.name,
  description: tool.description,
  inputSchema: publish(tool.input),
  outputSchema: tool.output && publish(tool.output),
}));
