import { existsSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { root } from '../docs/samples.js';
import { Folder } from './folder.js';

/** Starts Verdaccio on loopback. It keeps Plinth's packages to itself, and reads all others from npm's registry. */
export async function startRegistry(machine: Folder): Promise<{ url: string; stop(): Promise<void> }> {
  const [uplink, cafile] = await Promise.all(
    ['registry', 'cafile'].map((key) => machine.run('npm config get "$1"', key)),
  );
  const url = `http://127.0.0.1:${await getPort({ host: '127.0.0.1' })}/`;
  machine.write('verdaccio.json', {
    listen: url,
    storage: 'storage',
    uplinks: { npm: { url: uplink, maxage: '1h', timeout: '120s', max_fails: 100 } },
    packages: { '@plinth-mcp/*': { access: '$all', publish: '$all' }, '**': { access: '$all', proxy: 'npm' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'warn' },
  });
  const env = { ...(existsSync(cafile) && { NODE_EXTRA_CA_CERTS: cafile }), ...machine.env };
  const verdaccio = join(root, 'tests/node_modules/.bin/verdaccio');
  const server = new Folder(machine.path, env).start('"$1" --config ./verdaccio.json', verdaccio);
  await server.until(() => fetch(`${url}-/ping`));
  return { url, stop: server.stop };
}

/**
 * The environment of a user who knows that registry and no other. It has none of this machine's settings or
 * credentials, and nothing of the checkout on its PATH.
 */
export function userOf(url: string, home: Folder): NodeJS.ProcessEnv {
  const settings = {
    registry: url,
    '@plinth-mcp:registry': url,
    [`${url.replace('http:', '')}:_authToken`]: 'anonymous',
    audit: false,
    'update-notifier': false,
  };
  home.write(
    '.npmrc',
    Object.entries(settings).reduce((text, [key, value]) => `${text}${key}=${value}\n`, ''),
  );
  return {
    HOME: home.path,
    PATH: process.env.PATH?.split(':')
      .filter((folder) => !folder.startsWith(root))
      .join(':'),
    // Moves the global settings, and keeps npx from finding global packages.
    npm_config_prefix: home.at('global/lib').at('..').path,
    npm_config_registry: url,
    pnpm_config_registry: url,
  };
}
