import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { connectHttp, connectStdio } from '@plinth-mcp/client';
import { ratesInTurn } from '../harness/in-turn.js';
import type { Json } from '../harness/load.js';
import type { Contender, Row, Settings } from '../harness/row.js';
import { type Launch, launchOf, startServer } from '../harness/server-process.js';
import { serverOf } from '../harness/server-spec.js';
import { smallCalls } from '../loads/small-calls.js';

interface Caller {
  call(params: { name: string; arguments: Json }): Promise<object>;
  close(): Promise<void>;
}

const IN_FLIGHT = 32;
const CHECK_EVERY = 100;

// Neither lists the tools first, which would make the official client validate each result against its schema.
const clients: Partial<Record<Contender, (server: URL | Launch) => Promise<Caller>>> = {
  async plinth(server) {
    const client =
      server instanceof URL ? connectHttp(server) : connectStdio(server.command, server.args, { env: server.env });
    // The official client has also heard from its server by the time it is connected.
    await client.discover();
    return { call: (params) => client.callTool(params.name, params.arguments), close: () => client.close() };
  },
  async sdk(server) {
    const client = new Client({ name: 'bench', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });
    await client.connect(
      server instanceof URL ? new StreamableHTTPClientTransport(server) : new StdioClientTransport(server),
    );
    return { call: (params) => client.callTool(params), close: () => client.close() };
  },
};

async function sampleRate(caller: Caller, seconds: number): Promise<number> {
  const load = smallCalls();
  const began = performance.now();
  let calls = 0;
  async function keepCalling(): Promise<void> {
    while (performance.now() - began < seconds * 1000) {
      const index = calls++;
      const { params, check } = load.operation(index);
      const result = await caller.call(params as Parameters<Caller['call']>[0]);
      if (index % CHECK_EVERY === 0 || !(load.marker in result)) check(result as Json, []);
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, keepCalling));
  return calls / ((performance.now() - began) / 1000);
}

async function compare(transport: string, server: URL | Launch, settings: Settings) {
  const callers = new Map<string, Caller>();
  try {
    for (const label of settings.contenders) {
      const caller = await clients[label]?.(server);
      if (caller) callers.set(label, caller);
    }
    const subjects = [...callers].map(([label, caller]) => ({
      label,
      sample: () => sampleRate(caller, settings.seconds),
    }));
    const samples = await ratesInTurn(subjects, settings);
    const ratios = [{ of: 'plinth', to: 'sdk', atLeast: 1 }];
    const title = `Client, small tools/call over ${transport}`;
    return { title, unit: 'a second', better: 'higher' as const, samples, ratios };
  } finally {
    for (const caller of callers.values()) await caller.close();
  }
}

/** The clients, not the servers: both call the same Plinth server. On stdio each starts its own copy of it. */
export const client: Row = {
  name: 'client',
  async run(settings) {
    const server = await startServer(serverOf('plinth', 'http'), settings);
    const overHttp = await compare('HTTP', server.url as URL, settings).finally(server.stop);
    return [overHttp, await compare('stdio', launchOf(serverOf('plinth', 'stdio'), settings), settings)];
  },
};
