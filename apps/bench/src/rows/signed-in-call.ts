import { rateRow } from '../harness/rate-row.js';
import { providerEnv, signedIn } from '../loads/signed-in.js';
import { smallCalls } from '../loads/small-calls.js';

const restricted = { contender: 'plinth', entry: 'oauth', load: signedIn(smallCalls()) } as const;

/** The small call with a JWT, a scope and a guard, against the same call with none. */
export const signedInCall = rateRow({
  name: 'signed-in-call',
  title: 'Small tools/call with a JWT, a scope and a guard',
  load: smallCalls(),
  servers: [
    { label: 'open', contender: 'plinth', entry: 'http' },
    { ...restricted, label: 'signed in', env: providerEnv },
    { ...restricted, label: 'no token cache', env: { ...providerEnv, BENCH_UNCACHED: 'true' } },
  ],
  ratios: [
    { of: 'signed in', to: 'open', atLeast: 0.7 },
    { of: 'no token cache', to: 'open' },
  ],
});
