import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import getPort from 'get-port';
import { answersOk, Program } from './program.js';
import { unprivilegedFolder } from './scratch-folder.js';

const TEMPLATE = new URL('../../../shop/deploy/nginx.conf.template', import.meta.url);

/** nginx in front of the shop's processes. */
export interface Nginx {
  readonly origin: string;
  readonly program: Program;
  /** For each request so far, the addresses that it was offered to. The last one answered. */
  routes(): Promise<string[][]>;
}

/** What the nginx image has around the shop's configuration, with every path moved into one folder. */
const mainConfig = (shop: string) => `
  daemon off;
  pid nginx.pid;
  worker_processes auto;
  events { worker_connections 1024; }
  http {
    log_format route $upstream_addr;
    access_log routes.log route;
    ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
    ${shop}
  }`;

/** Runs the configuration that the compose file uses, with other addresses filled in. */
export async function startNginx(upstreams: readonly string[]): Promise<Nginx> {
  const folder = unprivilegedFolder('nginx');
  const listen = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const values = new Map([['LISTEN', listen], ...upstreams.map((address, n) => [`SHOP_${n + 1}`, address] as const)]);
  const shop = (await readFile(TEMPLATE, 'utf8')).replace(/\$\{(\w+)\}/g, (all, name) => values.get(name) ?? all);
  await writeFile(join(folder.cwd, 'nginx.conf'), mainConfig(shop));
  const origin = `http://${listen}`;
  const program = new Program('nginx', {
    ...folder,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    command: 'nginx',
    args: ['-p', folder.cwd, '-c', 'nginx.conf', '-e', 'stderr', '-g', 'error_log stderr;'],
    lastSignal: 'SIGTERM',
    probe: answersOk(`${origin}/readyz`),
  });
  return {
    origin,
    program: await program.start(),
    async routes() {
      const lines = (await readFile(join(folder.cwd, 'routes.log'), 'utf8')).trim().split('\n');
      return lines.map((line) => line.split(', '));
    },
  };
}
