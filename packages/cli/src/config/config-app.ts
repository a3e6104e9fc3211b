import { basename } from 'node:path';
import { proxy } from '@plinth-mcp/proxy';
import type { Loader } from '@plinth-mcp/server';
import { Failure, usageError } from '../failure.js';
import type { DescribedApp } from '../host/data-file.js';
import type { HostOptions, Skipped } from '../host/messages.js';
import { version } from '../manifest.js';
import { proxyAgent } from '../remote/proxy-agent.js';
import { printable } from '../terminal/printable.js';
import { prefixesFor } from './prefixes.js';
import { isDisabled, readEntry, serverEntries } from './server-entries.js';
import { workspaceOf } from './variables.js';

/** The app that serves every server of a client's configuration. An entry that cannot be used costs no other. */
export async function configApp(text: string, source: string, hostOptions: HostOptions): Promise<DescribedApp> {
  const { file, api, purpose, port, bootTimeout } = hostOptions;
  const entries = serverEntries(text, source);
  if (api?.baseUrl ?? api?.headers ?? api?.include) {
    throw usageError(
      `--base-url, --only, --header and --token have no meaning for ${source}. Its entries say all that.`,
    );
  }
  const prefixes = prefixesFor(entries.map(([name]) => name));
  const context = { env: process.env, workspace: workspaceOf(file) };
  const dispatcher = await proxyAgent(process.env);
  // Only `dev` is still there when a slow server's lists come late.
  const bootMs = purpose === 'dev' ? undefined : Math.ceil(bootTimeout * 500);
  const loaders: Loader[] = [];
  const skipped: Skipped[] = [];

  for (const [name, entry] of entries) {
    if (isDisabled(entry)) {
      skipped.push({ name, reason: 'It is disabled.' });
      continue;
    }
    try {
      const upstream = readEntry(entry, context);
      if ('url' in upstream && purpose === 'dev') refuseOwnAddress(upstream.url, port);
      const transport =
        'url' in upstream ? { dispatcher } : { stderr: (output: string) => process.stderr.write(printable(output)) };
      loaders.push(proxy({ name, prefix: prefixes.get(name), bootMs, ...upstream, ...transport }));
    } catch (error) {
      if (!(error instanceof Failure || error instanceof TypeError)) throw error;
      skipped.push({ name, reason: error.message, isMisconfigured: true });
    }
  }
  return { options: { info: { name: basename(file), version }, server: { loaders } }, skipped };
}

/** People add plinth's address to the very file that it serves, and it would then list its own tools without end. */
function refuseOwnAddress(url: string, port: number | undefined): void {
  const own = ['localhost', '127.0.0.1'].map((host) => `http://${host}:${port}/`);
  if (own.some((start) => url.startsWith(start))) throw usageError('It is the address of plinth dev itself.');
}
