import type { Guard } from '@plinth-mcp/registry';
import { type Authenticate, createApp } from '@plinth-mcp/server';
import { info } from '../../catalogue/size.js';
import { capabilities } from './capabilities.js';
import { listen } from './listen.js';

// Callers are taken at their word: this server is for timing the filter, not the check of a token.
const auth: Authenticate = ({ headers }) => {
  const id = headers.authorization?.slice('Bearer '.length);
  return id ? { id, scopes: [], claims: {} } : undefined;
};

const lastDigitsDiffer: Guard = ({ principal, capability }) => capability.name.at(-1) !== principal?.id.at(-1);

await listen(await createApp({ info, capabilities, server: { auth, guards: [lastDigitsDiffer] } }));
