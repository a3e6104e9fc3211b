import { isIPv6 } from 'node:net';
import { parseArgs } from 'node:util';
import { serveHttp } from '@plinth-mcp/transport/node';
import { serveStdio } from '@plinth-mcp/transport/stdio';
import { operator } from './admin-auth.js';
import { adminTokenOf, createShop, type Shop } from './app.js';
import { banner } from './banner.js';
import { Database, openDatabase } from './database/database.js';
import { readSettings, type Settings } from './settings.js';
import { StartupError } from './startup-error.js';

const USAGE = 'Usage: node main.js [--stdio store|admin]';

function readStdioOption(): 'store' | 'admin' | undefined {
  try {
    const { stdio } = parseArgs({ options: { stdio: { type: 'string' } } }).values;
    if (stdio === undefined || stdio === 'store' || stdio === 'admin') return stdio;
  } catch (cause) {
    throw new StartupError(USAGE, { cause });
  }
  throw new StartupError(USAGE);
}

async function listen(shop: Shop, settings: Settings): Promise<void> {
  const { host, port, publicUrl } = settings;
  const generatedToken = settings.adminToken ? undefined : await adminTokenOf(settings, shop.service(Database));
  const allowedHosts = [isIPv6(host) ? `[${host}]` : host];
  const { url } = await serveHttp(shop, { host, port, publicUrl, allowedHosts }).catch(async (error) => {
    await shop.close();
    if (!error.syscall) throw error;
    const why = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    throw new StartupError(`Cannot listen on port ${port} of ${host}: ${why}. Set another PORT or HOST.`);
  });
  console.log(banner(shop, { localUrl: new URL(url).origin, publicUrl, generatedToken }));
}

try {
  const stdio = readStdioOption();
  const settings = readSettings(process.env);
  const shop = await createShop(settings, await openDatabase(settings));
  if (stdio) serveStdio(shop.servers[stdio], stdio === 'admin' ? { principal: operator } : {});
  else await listen(shop, settings);
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
