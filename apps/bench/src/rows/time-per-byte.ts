import { handlers } from '../catalogue/handlers.js';
import { inTurn } from '../harness/in-turn.js';
import { encode, type Operation } from '../harness/load.js';
import { perform } from '../harness/perform.js';
import type { Result, Row, Settings } from '../harness/row.js';
import { send } from '../harness/send.js';
import { type ServerProcess, startServer } from '../harness/server-process.js';
import { serverOf, type Transport } from '../harness/server-spec.js';
import { toolCall } from '../loads/tool-call.js';

/** A call whose request, or whose reply, is about `bytes` long. */
type Shape = (bytes: number) => Operation;

const sizes = { '100 KB': 1e5, '1 MB': 1e6, '10 MB': 1e7 };
const transports = { http: 'Node HTTP', fetch: 'fetch', stdio: 'stdio' };

// Escapes make text a twentieth longer. A line takes 51 bytes, or 110 in a reply, where it is also text.
const textOf = (bytes: number) => ({ title: 'Terms', length: Math.round(bytes / 1.045) });
const shapes: Record<'in' | 'out', Record<string, Shape>> = {
  in: {
    text(bytes) {
      const text = handlers.make_text(textOf(bytes));
      return toolCall('count_text', { text }, () => ({ length: text.length }));
    },
    'order lines'(bytes) {
      const order = handlers.make_lines({ count: Math.round(bytes / 51), from: 0 });
      return toolCall('sum_lines', order, () => handlers.sum_lines(order));
    },
  },
  out: {
    text: (bytes) => toolCall('make_text', textOf(bytes), () => handlers.make_text(textOf(bytes))),
    'order lines'(bytes) {
      const args = { count: Math.round(bytes / 110), from: 0 };
      return toolCall('make_lines', args, () => handlers.make_lines(args));
    },
  },
};

/** Moves 20 MB, one call at a time, and gives nanoseconds a byte. Each reply must be as long as the checked one. */
async function sampleTime(server: ServerProcess, operation: Operation, checkedBytes: number): Promise<number> {
  const request = encode(operation, 0);
  const replyBytes = checkedBytes - Buffer.byteLength(request.body);
  const calls = Math.round(2e7 / checkedBytes);
  let milliseconds = 0;
  for (let call = 0; call < calls; call++) {
    const reply = await send(server, request);
    if (reply.bytes !== replyBytes) throw new Error(`A reply changed: ${JSON.stringify(reply.messages).slice(0, 300)}`);
    milliseconds += reply.milliseconds;
  }
  return (milliseconds * 1e6) / (calls * checkedBytes);
}

async function measure(server: ServerProcess, title: string, shape: Shape, { rounds }: Settings): Promise<Result> {
  // Cold code would slow the smallest size most, and so hide growth.
  const warmUp = encode(shape(2000), 0);
  for (let call = 0; call < 3000; call++) await send(server, warmUp);
  const subjects = [];
  for (const [label, size] of Object.entries(sizes)) {
    const operation = shape(size);
    const { bytes } = await perform(server, operation, 0);
    subjects.push({ label, sample: () => sampleTime(server, operation, bytes) });
  }
  const ratios = ['1 MB', '10 MB'].map((of) => ({ of, to: '100 KB', atMost: 2 }));
  return { title, unit: 'ns a byte', better: 'lower', samples: await inTurn(subjects, rounds), ratios };
}

function row(transport: Transport, direction: 'in' | 'out'): Row {
  return {
    name: `bytes-${transport}-${direction}`,
    async run(settings) {
      if (!settings.contenders.includes('plinth')) return [];
      const server = await startServer(serverOf('plinth', transport), settings);
      try {
        const results: Result[] = [];
        for (const [kind, shape] of Object.entries(shapes[direction])) {
          results.push(await measure(server, `${transports[transport]}, ${kind} ${direction}`, shape, settings));
        }
        return results;
      } finally {
        await server.stop();
      }
    },
  };
}

/** Time per byte from 100 KB to 10 MB, in each direction on each transport. */
export const timePerByte: Row[] = (['http', 'fetch', 'stdio'] as const).flatMap((transport) => [
  row(transport, 'in'),
  row(transport, 'out'),
]);
