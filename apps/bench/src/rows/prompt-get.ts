import assert from 'node:assert/strict';
import { prompt } from '../catalogue/handlers.js';
import { rateRow } from '../harness/rate-row.js';
import { versus } from '../harness/row.js';

/** A prompt with two arguments. */
export const promptGet = rateRow({
  name: 'prompt',
  title: 'prompts/get',
  load: {
    marker: 'Draft a reply about',
    operation(index) {
      const args = { orderId: `order-${index}`, topic: index % 2 ? 'delay' : 'billing' };
      const expected = [{ role: 'user', content: { type: 'text', text: prompt.render(args) } }];
      return {
        method: 'prompts/get',
        params: { name: prompt.name, arguments: args },
        check: ({ messages }) => assert.deepEqual(messages, expected),
      };
    },
  },
  ratios: versus(2),
});
