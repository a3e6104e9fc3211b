import assert from 'node:assert/strict';
import { prompt } from '../catalogue/handlers.js';
import type { Json } from '../harness/load.js';
import { rateRow } from '../harness/rate-row.js';
import { versus } from '../harness/row.js';

const beginnings = ['d', 're', '', 'del', 's', 'b', 'rep'];

/** Completing a prompt's argument from a function. */
export const completion = rateRow({
  name: 'completion',
  title: 'completion/complete',
  load: {
    marker: 'values":["',
    operation(index) {
      const value = beginnings[index % beginnings.length] ?? '';
      return {
        method: 'completion/complete',
        params: { ref: { type: 'ref/prompt', name: prompt.name }, argument: { name: 'topic', value } },
        check: (result) => assert.deepEqual((result.completion as Json).values, prompt.completeTopic(value)),
      };
    },
  },
  ratios: versus(2),
});
