import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';

/** Node's arguments for the shop. Optimising PGlite's WebAssembly would take half of a short life's processor time. */
export const MAIN = ['--liftoff-only', fileURLToPath(new URL('../dist/main.js', import.meta.url))];

export const newFolder = () => mkdtempSync(join(tmpdir(), 'plinth-shop-'));

/** Runs the built shop with only the given environment. */
export function spawnShop(env: Record<string, string>, args: string[] = []) {
  const child = spawn(process.execPath, [...MAIN, ...args], { env: { PORT: '0', ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  return { child, output, exited, stop };
}

/** Waits for a shop's banner. */
export function opened({ child, output, exited }: ReturnType<typeof spawnShop>): Promise<string> {
  return new Promise((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.includes('curl') && resolve(output.stdout));
    exited.then(({ stderr }) => reject(new Error(stderr)));
  });
}

/** One request, made by hand so that its status shows and a round can be resent. */
export function post(url: string, method: string, params: Record<string, unknown>, headers = {}): Promise<Response> {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
    ...(params._meta as object),
  };
  return fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': method,
      ...(typeof params.name === 'string' && { 'mcp-name': params.name }),
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } }),
  });
}

export const bodyOf = async (response: Response) => JSON.parse(await response.text());

/** Starts the shop and connects the official client to both servers, by what the shop printed. */
export async function startShop(env: Record<string, string>) {
  const running = spawnShop(env);
  const banner = await opened(running);
  const printed = (label: string) => banner.match(new RegExp(`${label}: +(\\S+)`))?.[1] ?? '';
  const urls = { store: printed('Store'), admin: printed('Admin') };
  const token = env.SHOP_ADMIN_TOKEN ?? printed('Token');
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  const store = await connect(new StreamableHTTPClientTransport(new URL(urls.store)));
  const admin = await connect(new StreamableHTTPClientTransport(new URL(urls.admin), { requestInit }));
  return { ...running, banner, urls, token, store, admin };
}
export type Shop = Awaited<ReturnType<typeof startShop>>;

/** The official client, with an operator who answers every question as `operator.approves` says. */
export async function connect(transport: Transport) {
  const client = new Client(
    { name: 'shop-test', version: '1.0.0' },
    { versionNegotiation: { mode: { pin: '2026-07-28' } }, capabilities: { elicitation: { form: {} } } },
  );
  const operator = { approves: true, asked: [] as string[] };
  client.setRequestHandler('elicitation/create', ({ params }) => {
    operator.asked.push(params.message);
    return { action: 'accept', content: { approve: operator.approves } };
  });
  await client.connect(transport);

  /** Gives a tool's structured result, and throws its error. */
  async function call(name: string, args: Record<string, unknown> = {}) {
    const result = await client.callTool({ name, arguments: args });
    if (result.isError) throw new Error(result.content.map((part) => (part.type === 'text' ? part.text : '')).join());
    return JSON.parse(JSON.stringify(result.structuredContent));
  }
  return { client, operator, call };
}
type Connection = Awaited<ReturnType<typeof connect>>;

export async function fillBasket(store: Connection, quantities: Record<string, number>): Promise<string> {
  const { basketId } = await store.call('create_basket');
  for (const [sku, quantity] of Object.entries(quantities))
    await store.call('add_to_basket', { basketId, sku, quantity });
  return basketId;
}

export async function buy(store: Connection, quantities: Record<string, number>, email = 'buyer@example.com') {
  return store.call('checkout', { basketId: await fillBasket(store, quantities), email });
}
