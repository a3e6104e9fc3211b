import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { connectHttp } from '@plinth-mcp/client';
import { inTurn } from '../harness/in-turn.js';
import type { Json } from '../harness/load.js';
import type { Contender, Row } from '../harness/row.js';
import { startServer } from '../harness/server-process.js';
import { serverOf } from '../harness/server-spec.js';
import { smallCalls } from '../loads/small-calls.js';

interface Caller {
  call(params: { name: string; arguments: Json }): Promise<object>;
  close(): Promise<void>;
}

const IN_FLIGHT = 32;
const CHECK_EVERY = 100;

// Neither lists the tools first, which would make the official client validate each result against its schema.
const clients: Partial<Record<Contender, (url: URL) => Promise<Caller>>> = {
  async plinth(url) {
    const client = connectHttp(url);
    return { call: (params) => client.callTool(params.name, params.arguments), close: () => client.close() };
  },
  async sdk(url) {
    const client = new Client({ name: 'bench', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });
    await client.connect(new StreamableHTTPClientTransport(url));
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

/** The clients, not the servers: both call the same Plinth server. */
export const client: Row = {
  name: 'client',
  async run(settings) {
    const server = await startServer(serverOf('plinth', 'http'), settings);
    const callers = new Map<string, Caller>();
    try {
      for (const label of settings.contenders) {
        const caller = await clients[label]?.(server.url as URL);
        if (caller) callers.set(label, caller);
      }
      const subjects = [...callers].map(([label, caller]) => ({
        label,
        sample: () => sampleRate(caller, settings.seconds),
      }));
      const samples = await inTurn(subjects, settings.rounds);
      const ratios = [{ of: 'plinth', to: 'sdk', atLeast: 1 }];
      return [{ title: 'Client, small tools/call over HTTP', unit: 'a second', better: 'higher', samples, ratios }];
    } finally {
      for (const caller of callers.values()) await caller.close();
      await server.stop();
    }
  },
};
