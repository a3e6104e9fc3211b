// The test app with its default limits. For each line of input, it prints the bytes of its heap that are in use.
import { createInterface } from 'node:readline';
import { serveHttp } from '@plinth-mcp/transport/node';
import { createTestApp } from '../transports/app.fixture.js';

const { app } = await createTestApp({}, () => {});
console.log((await serveHttp(app, { port: 0 })).url);
console.error('ready');

setInterval(() => app.servers.default.publish({ uri: 'docs://pages/home' }), 1000);

for await (const _ of createInterface(process.stdin)) {
  globalThis.gc?.();
  console.log(process.memoryUsage().heapUsed);
}
process.exit();
