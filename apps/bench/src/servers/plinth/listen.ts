import type { App } from '@plinth-mcp/server';
import { serveHttp } from '@plinth-mcp/transport/node';

/** Serves an app on a free port, and prints its address for the harness. */
export async function listen(app: App): Promise<void> {
  const { url } = await serveHttp(app, { port: 0 });
  console.log(url);
}
