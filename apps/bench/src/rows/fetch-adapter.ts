import { everyContender, rateRow } from '../harness/rate-row.js';
import { versus } from '../harness/row.js';
import { smallCalls } from '../loads/small-calls.js';

/** The small call with every contender as a web-standard handler on the same host. */
export const fetchAdapter = rateRow({
  name: 'fetch-adapter',
  title: 'Small tools/call, fetch adapter',
  load: smallCalls(),
  servers: everyContender('fetch'),
  ratios: versus(2),
});
