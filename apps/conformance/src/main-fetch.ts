import { serve } from '@hono/node-server';
import { createFetchHandler } from '@plinth-mcp/transport/fetch';
import { createFixture } from './fixture/app.js';

const fetch = createFetchHandler(await createFixture());
serve({ fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}/mcp`),
);
