import assert from 'node:assert/strict';
import { quote, quoteCount } from '../catalogue/handlers.js';
import type { Load } from '../harness/load.js';
import { rateRow } from '../harness/rate-row.js';
import { plinthWith } from '../harness/server-spec.js';
import { smallCalls } from '../loads/small-calls.js';

const TOOLS = 2000;

/** Each query has three words that nearly every tool matches, and a number that picks one. */
const searches: Load = {
  marker: 'inputSchema',
  operation(index) {
    const shelf = index % quoteCount(TOOLS);
    return {
      method: 'tools/call',
      params: { name: 'search_tools', arguments: { query: `price of an item on shelf ${shelf}` } },
      check({ structuredContent }) {
        const { tools } = structuredContent as { tools: { name: string }[] };
        assert.deepEqual([tools.length, tools[0]?.name], [5, quote(shelf).name]);
      },
    };
  },
};

/** A search that returns five definitions, against a small call on a server without toolsets. */
export const toolSearch = rateRow({
  name: 'tool-search',
  title: 'search_tools in 2,000 tools',
  load: smallCalls(TOOLS),
  servers: [
    { ...plinthWith(TOOLS, 20), label: 'call' },
    { ...plinthWith(TOOLS, 20, 'toolsets'), label: 'search', load: searches },
  ],
  ratios: [{ of: 'search', to: 'call', atLeast: 0.1 }],
});
