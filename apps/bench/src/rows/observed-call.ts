import { rateRow } from '../harness/rate-row.js';
import { smallCalls } from '../loads/small-calls.js';

/** What tracing and audit each cost the small call. */
export const observedCall = rateRow({
  name: 'observed-call',
  title: 'Small tools/call, traced or audited',
  load: smallCalls(),
  servers: [
    { label: 'plain', contender: 'plinth', entry: 'http' },
    { label: 'traced', contender: 'plinth', entry: 'traced' },
    { label: 'audited', contender: 'plinth', entry: 'audited' },
  ],
  ratios: [
    { of: 'traced', to: 'plain' },
    { of: 'audited', to: 'plain' },
  ],
});
