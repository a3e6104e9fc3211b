import type { Load } from '../harness/load.js';
import { rateRow } from '../harness/rate-row.js';
import { plinthWith } from '../harness/server-spec.js';
import { smallCalls } from '../loads/small-calls.js';
import { structured, toolCall } from '../loads/tool-call.js';

const quotes: Load = {
  marker: structured,
  operation(index) {
    const kilograms = 1 + (index % 30);
    const expected = { carrier: 'Parcel Post', priceCents: 390 + 100 * kilograms, days: 2 };
    return toolCall('shipping__quote', { country: 'DE', weightGrams: 1000 * kilograms }, () => expected);
  },
};

/** A signed call to the example app over loopback, against a small call to one of the host's own tools. */
export const remoteCall = rateRow({
  name: 'remote-call',
  title: 'tools/call to a remote app',
  load: smallCalls(),
  servers: [
    { ...plinthWith(50, 20), label: 'local' },
    { ...plinthWith(50, 20, 'remote'), label: 'remote', load: quotes },
  ],
  ratios: [{ of: 'remote', to: 'local' }],
});
