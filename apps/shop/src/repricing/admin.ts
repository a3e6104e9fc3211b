import { type Capability, defineTool } from '@plinth-mcp/registry';
import { background } from '@plinth-mcp/tasks';
import { z } from 'zod';
import * as field from '../fields.js';
import { catalogueTools } from '../toolsets.js';
import { Repricing } from './repricer.js';

const repriceCatalogue = defineTool({
  name: 'reprice_catalogue',
  namespace: 'shop.admin.catalogue',
  scopes: ['catalogue:write'],
  description:
    'Change prices by a percentage, to the nearest cent. Each call changes them again. ' +
    'If it is cancelled, the products that it has reached keep their new prices.',
  annotations: { destructiveHint: true, idempotentHint: false, openWorldHint: false },
  input: z.object({
    percent: z.number().min(-90).max(100).multipleOf(0.01).describe('Negative for a reduction'),
    skuPrefix: field.sku.default('').describe('Only products whose SKU starts with this'),
  }),
  output: z.object({ repriced: z.int() }),
  // A run that is tried again has the same flowId, and so goes on where the last one stopped.
  traits: [catalogueTools, background({ retries: 3 })],
  needs: { repricer: Repricing },
  async run(change, { services, flowId, progress, signal }) {
    let done = 0;
    for await (const { repriced, total } of services.repricer.run(change, flowId, signal)) {
      progress({ progress: repriced, total, message: `Repriced ${repriced} of ${total} products` });
      done = repriced;
    }
    return { repriced: done };
  },
});

/** Changes to many prices at once. */
export const repricingForOperators: readonly Capability[] = [repriceCatalogue];
