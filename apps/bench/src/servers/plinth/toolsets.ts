import { createApp } from '@plinth-mcp/server';
import { toolsets } from '@plinth-mcp/toolsets';
import { info } from '../../catalogue/size.js';
import { capabilities } from './capabilities.js';
import { listen } from './listen.js';

await listen(await createApp({ info, capabilities, server: { use: [toolsets()] } }));
