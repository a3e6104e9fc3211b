// The test app as a program: `<mode> <shutdownMs>`. Its events go to stderr.
import { serveHttp } from '@plinth-mcp/transport/node';
import { serveStdio } from '@plinth-mcp/transport/stdio';
import { createTestApp } from './app.fixture.js';

const [mode, shutdownMs] = process.argv.slice(2);
const { app } = await createTestApp(
  { limits: { shutdownMs: Number(shutdownMs), messageBytes: 100_000 } },
  console.error,
);

// With a listener of the program's own, nothing calls `process.exit`: the process ends only if nothing is left open.
if (mode === 'http-own-signal') process.on('SIGTERM', () => console.error('own listener'));
else setInterval(() => {}, 1000);

const hook = () => console.error('hook');
// @ts-expect-error The alias has no types.
if (process.env.EXIT_HOOKS === 'signal-exit 3') (await import('signal-exit-3')).default(hook);
if (process.env.EXIT_HOOKS === 'execa') {
  void (await import('execa')).execa(process.execPath, ['-e', 'process.stdin.resume()'], { reject: false });
  (await import('signal-exit')).onExit(hook);
}

if (mode === 'stdio') serveStdio(app.servers.default);
else console.log((await serveHttp(app, { port: 0 })).url);
console.error('ready');
