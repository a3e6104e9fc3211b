import assert from 'node:assert/strict';
import type { Json, Load } from '../harness/load.js';

/** The tools in a `tools/list` result. */
export const listed = (result: Json) => result.tools as { name: string; inputSchema: Json; outputSchema?: Json }[];

/** Requests for the first page of tools, which must hold `count` of them with their schemas. */
export function toolLists(count = 50): Load {
  return {
    marker: 'inputSchema',
    operation: () => ({
      method: 'tools/list',
      params: {},
      check(result) {
        const tools = listed(result);
        assert.equal(new Set(tools.map(({ name }) => name)).size, count);
        for (const { inputSchema, outputSchema } of tools.filter(({ name }) => name.startsWith('quote_'))) {
          assert.deepEqual(inputSchema.required, ['sku', 'quantity']);
          assert.deepEqual(outputSchema?.required, ['sku', 'totalCents']);
        }
      },
    }),
  };
}
