import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import getPort from 'get-port';
import pg from 'pg';
import { Program } from './program.js';
import { unprivilegedFolder } from './scratch-folder.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** A PostgreSQL server on loopback, whose data lasts as long as this process. */
export interface Postgres {
  readonly url: string;
  readonly program: Program;
  /** Reconnects after a restart. */
  readonly pool: pg.Pool;
}

/** Debian keeps the server's programs off the PATH. */
function searchPath(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  return [...versions.map((version) => `${DEBIAN_VERSIONS}/${version}/bin`), process.env.PATH].join(':');
}

/** Creates a database and serves it with PostgreSQL's default settings. */
export async function startPostgres(): Promise<Postgres> {
  const options = { ...unprivilegedFolder('postgres'), env: { PATH: searchPath() } };
  const creation = ['--pgdata=data', '--username=shop', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)('initdb', creation, options).catch((cause) => {
    throw cause.code === 'ENOENT' ? new Error('PostgreSQL is missing. Try: apt-get install postgresql') : cause;
  });
  const port = await getPort({ host: '127.0.0.1' });
  const url = `postgres://shop@127.0.0.1:${port}/postgres`;
  const pool = new pg.Pool({ connectionString: url, allowExitOnIdle: true }).on('error', () => {});
  const program = new Program('PostgreSQL', {
    ...options,
    command: 'postgres',
    args: ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '--unix_socket_directories='],
    lastSignal: 'SIGQUIT',
    probe: () => pool.query('select 1'),
  });
  return { url, pool, program: await program.start() };
}
