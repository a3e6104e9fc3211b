import { randomBytes } from 'node:crypto';
import { type Client, connectHttp, type HttpClientOptions } from '@plinth-mcp/client';
import getPort from 'get-port';
import { deployShop } from './deployed-folder.js';
import { type Nginx, startNginx } from './nginx.js';
import { type Postgres, startPostgres } from './postgres.js';
import { answersOk, Program } from './program.js';

/** The host that the shop is told is its own. It is only ever sent as a header. */
export const PUBLIC_HOST = 'shop.example.com';
/** Low, so that it is quickly reached. */
export const FAILED_SIGN_IN_LIMIT = 30;
/** The paths of the shop's servers. */
export const PATHS = { store: '/store-api/_mcp', admin: '/api/_mcp' };

const token = randomBytes(32).toString('hex');

/** Clients of both servers at one address. */
export interface Door {
  readonly store: Client;
  readonly admin: Client;
}

/** One of the shop's processes, with clients that go past nginx. Its name is also its name in PostgreSQL. */
export interface ShopProcess extends Door {
  readonly address: string;
  readonly program: Program;
}

/** The whole deployment, with clients that go through nginx. */
export interface Rig extends Door {
  readonly postgres: Postgres;
  readonly nginx: Nginx;
  readonly shops: readonly [ShopProcess, ShopProcess, ShopProcess];
}

/** Connects to the shop as a shopper and as its operator. */
export function doorAt(origin: string, options?: HttpClientOptions): Door {
  const shared = { timeoutMs: 60_000, ...options };
  return {
    store: connectHttp(origin + PATHS.store, shared),
    admin: connectHttp(origin + PATHS.admin, { token, ...shared }),
  };
}

async function startShop(name: string, folder: string, { url }: Postgres): Promise<ShopProcess> {
  const port = String(await getPort({ host: '127.0.0.1' }));
  const address = `127.0.0.1:${port}`;
  const program = new Program(name, {
    command: process.execPath,
    args: ['dist/main.js'],
    cwd: folder,
    env: {
      NODE_ENV: 'production',
      PORT: port,
      DATABASE_URL: url,
      PGAPPNAME: name,
      SHOP_PUBLIC_URL: `https://${PUBLIC_HOST}`,
      SHOP_TRUSTED_PROXIES: '127.0.0.1',
      SHOP_ADMIN_TOKEN: token,
      // Raised and not turned off, so that every call is still counted in the database.
      SHOP_STORE_RATE_LIMIT: '1000000',
      SHOP_ADMIN_RATE_LIMIT: '1000000',
      SHOP_FAILED_SIGN_IN_LIMIT: String(FAILED_SIGN_IN_LIMIT),
    },
    lastSignal: 'SIGKILL',
    probe: answersOk(`http://${address}/readyz`),
  });
  return { address, program: await program.start(), ...doorAt(`http://${address}`) };
}

/** Starts everything. The three processes start together on an empty database, and so race to migrate it. */
export async function startRig(): Promise<Rig> {
  const [folder, postgres] = await Promise.all([deployShop(), startPostgres()]);
  const start = (name: string) => startShop(name, folder, postgres);
  const shops = await Promise.all([start('shop-1'), start('shop-2'), start('shop-3')]);
  const nginx = await startNginx(shops.map(({ address }) => address));
  return { postgres, nginx, shops, ...doorAt(nginx.origin) };
}

/** Ends everything, and waits until it has. */
export async function stopRig({ nginx, shops, postgres }: Rig): Promise<void> {
  await Promise.all([nginx, ...shops, postgres].map(({ program }) => program.stop()));
}
