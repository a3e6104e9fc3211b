import { connect } from 'node:net';
import { MetaKey } from '@plinth-mcp/envelope';
import { expect, test } from 'vitest';
import { onWire, open } from '../transports/http.fixture.js';
import { call, followed, listen, read, request } from '../transports/messages.fixture.js';
import { scaled, startSmallHeap } from './small-heap.fixture.js';

const REQUESTS = scaled(1_000_000);
const STAGES = 5;
const CONNECTIONS = 8;

// Becomes another number in each batch, so that anything kept by id, URI, client or header would pile up.
const FRESH = '########';
const client = { [MetaKey.client]: { name: FRESH, version: '1' }, [`com.example/${FRESH}`]: true };
const completion = { ref: { type: 'ref/prompt', name: 'greet' }, argument: { name: 'tone', value: 'w' } };

/** How many of each request a batch has, with the status and some words of its reply. */
const mix: [number, string, number, string][] = [
  [16, onWire(call('add', { a: 1, b: 2 }, FRESH)), 200, '"sum":3'],
  [6, onWire(request('tools/call', { name: 'ping', _meta: client })), 200, 'pong'],
  [6, onWire(read(`docs://pages/${FRESH}?a=1`)), 200, '"contents"'],
  [3, onWire(request('tools/list')).replace('accept: ', `accept: text/${FRESH}, `), 200, '"tools"'],
  [3, onWire(request('prompts/get', { name: 'greet', arguments: { tone: 'dry' } })), 200, 'Be dry'],
  [2, onWire(request('server/discover')), 200, 'supportedVersions'],
  [2, onWire(request('completion/complete', completion)), 200, '["warm"]'],
  [2, onWire(followed('report', { steps: 2 }, FRESH)), 200, '"done"'],
  [1, onWire(call('wait', { ms: 0 })), 200, 'waited 0'],
  [1, onWire(call('confirm')), 200, 'input_required'],
  [1, onWire(call('add', { [FRESH]: 1 })), 200, '"isError":true'],
  [1, onWire(call('crash')), 200, '-32603'],
  [1, onWire(call(FRESH)), 200, '-32602'],
  [1, onWire(request(FRESH)), 404, '-32601'],
  [1, onWire(call('ping'), '{"broken'), 400, '-32700'],
  [1, onWire(call('ping')).replace('host: localhost', `host: ${FRESH}.test`), 403, 'allowedHosts'],
  [1, onWire({ jsonrpc: '2.0', method: 'notifications/cancelled' }), 202, ''],
  [1, onWire(call('echo', { text: 'last of all' })), 200, 'last of all'],
];
const batch = mix.flatMap(([count, ...entry]) => Array.from({ length: count }, () => entry));
const batchText = batch.map(([text]) => text).join('');
let serial = 10_000_000;

/** Pipelines batches on one connection, and checks every reply. */
async function sendBatches(url: string, count: number): Promise<void> {
  const socket = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
  const send = () => socket.write(batchText.replaceAll(FRESH, `${serial++}`));
  let received = '';
  let left = count;
  send();
  for await (const chunk of socket) {
    received += chunk;
    if (!received.slice(-400).includes('last of all')) continue;
    const replies = received.split('HTTP/1.1 ').slice(1);
    const wrong = batch.findIndex(
      ([, status, words], at) => !replies[at]?.startsWith(`${status}`) || !replies[at].includes(words),
    );
    if (wrong !== -1) throw new Error(`${batch[wrong]?.[0]} got ${replies[wrong]}`);
    received = '';
    if (--left === 0) return;
    send();
  }
  throw new Error('The server closed the connection');
}

/** Opens streams and leaves them. */
async function walkAway(url: string, count: number): Promise<void> {
  for (let index = 0; index < count; index++) {
    const response = await open(url, index % 2 ? listen(serial++) : followed('wait', { ms: 300_000 })).response;
    expect(response.statusCode).toBe(200);
    response.destroy();
  }
}

test(`${REQUESTS} mixed requests leave the heap flat`, { timeout: 600_000 }, async () => {
  const { url, heap } = await startSmallHeap();
  const batches = Math.ceil(REQUESTS / STAGES / CONNECTIONS / batch.length);
  const heaps: number[] = [];
  for (let stage = 0; stage < STAGES; stage++) {
    const connections = Array.from({ length: CONNECTIONS }, () => sendBatches(url, batches));
    await Promise.all([...connections, walkAway(url, scaled(1000))]);
    heaps.push(await heap());
  }
  console.log(`Heap after each fifth: ${heaps.map((size) => size.toFixed(1)).join(', ')} MiB`);
  // The first stage warms up. After it, 2 MiB is under 3 bytes a request.
  expect(Math.max(...heaps) - (heaps[0] as number)).toBeLessThan(2);
});
