import { audit } from '@plinth-mcp/observe';
import { createApp } from '@plinth-mcp/server';
import { info } from '../../catalogue/size.js';
import { capabilities } from './capabilities.js';
import { listen } from './listen.js';

// Any sink must serialise its batch. Where that then goes is not Plinth's cost.
const use = [audit({ key: crypto.randomUUID(), sink: (records) => JSON.stringify(records) })];

await listen(await createApp({ info, capabilities, server: { use } }));
