import { serve } from '@hono/node-server';

/** Serves a web-standard handler on Node, and prints its address for the harness. */
export function serveFetch(fetch: (request: Request) => Response | Promise<Response>): void {
  serve({ fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}/mcp`));
}
