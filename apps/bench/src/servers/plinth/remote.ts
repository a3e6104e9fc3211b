import { startShippingApp } from '@plinth-mcp/example-app';
import { createSecret, remoteApps } from '@plinth-mcp/remote';
import { createApp } from '@plinth-mcp/server';
import { info } from '../../catalogue/size.js';
import { capabilities } from './capabilities.js';
import { listen } from './listen.js';

// The other core makes the load, so the app shares this process, and its work counts against the host.
const secret = createSecret();
const { manifest } = await startShippingApp({ secret });
const apps = remoteApps({ source: () => [{ manifest, secret }], allow: ['127.0.0.1'] });

await listen(await createApp({ info, capabilities, server: { loaders: [apps] } }));
