import type { Load } from '../harness/load.js';
import { rateRow } from '../harness/rate-row.js';
import { plinthWith } from '../harness/server-spec.js';
import { smallCalls } from '../loads/small-calls.js';
import { templateReads } from '../loads/template-reads.js';

const small = plinthWith(50, 20);
const large = plinthWith(5000, 1000);

const keepsItsRate = (name: string, title: string, load: Load, loadOnLarge: Load) =>
  rateRow({
    name,
    title,
    load,
    servers: [small, { ...large, load: loadOnLarge }],
    ratios: [{ of: large.label, to: small.label, atLeast: 0.9 }],
  });

/** Calls and reads with 5,000 tools and 1,000 templates, against the same with 50 and 20. */
export const largeCatalogue = [
  keepsItsRate('scale-call', 'Small tools/call in a large catalogue', smallCalls(), smallCalls(5000)),
  keepsItsRate('scale-read', 'resources/read in a large catalogue', templateReads(), templateReads(1000)),
];
