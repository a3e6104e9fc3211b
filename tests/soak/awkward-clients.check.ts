import { expect, onTestFinished, test } from 'vitest';
import { begin, collect, dial, onWire, open } from '../transports/http.fixture.js';
import { call, followed, listen } from '../transports/messages.fixture.js';
import { until } from '../transports/serve.fixture.js';
import { MIB, scaled, startSmallHeap } from './small-heap.fixture.js';

const oversized = Buffer.alloc(20 * MIB, ' ');

/** Makes `count` of something, a hundred at a time. */
async function many<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) {
    const length = Math.min(100, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}

test('open streams, stalled senders, readers that never read and oversized bodies leave calls working', {
  timeout: 300_000,
}, async () => {
  const { url, heap, expectOrdinaryCallsToWork } = await startSmallHeap();
  const idle = await heap();

  const streams = await many(scaled(5000), (id) => open(url, listen(id)).response);
  expect(streams.filter(({ statusCode }) => statusCode !== 200)).toEqual([]);
  await expectOrdinaryCallsToWork();

  const unfinished = [
    onWire(call('ping')).slice(0, 30),
    onWire(call('echo', { text: 'x'.repeat(100_000) })).slice(0, -1),
  ];
  const stalled = await many(scaled(1000), async (index) => {
    const { socket } = await dial(url);
    socket.write(unfinished[index % 2] as string);
    return socket;
  });
  await expectOrdinaryCallsToWork();

  const floods = [call('fill', { bytes: 8 * MIB }), followed('report', { steps: 400, bytes: 50_000 })];
  const unread = await many(scaled(100), (index) => open(url, floods[index % 2]).response);
  await expectOrdinaryCallsToWork();

  const refused = many(scaled(24), async (index) => {
    const headers = { 'content-length': index % 2 ? `${oversized.length}` : undefined };
    const { outgoing, response } = begin(url, call('ping'), { headers });
    outgoing.write(oversized);
    const { status } = await collect(response);
    outgoing.destroy();
    return status;
  });
  await expectOrdinaryCallsToWork();
  expect(new Set(await refused)).toEqual(new Set([413]));

  const loaded = await heap();
  await until(() => expect(streams.every((stream) => stream.readableLength > 300 && !stream.complete)).toBe(true));
  for (const client of [...streams, ...stalled, ...unread]) client.destroy();
  await until(async () => expect(await heap()).toBeLessThan(idle + 5));
  console.log(
    `Heap: ${idle.toFixed(1)} idle, ${loaded.toFixed(1)} loaded, ${(await heap()).toFixed(1)} MiB afterwards`,
  );
});

test('a body that comes a byte at a time takes no more heap than another', { timeout: 300_000 }, async () => {
  const { url, heap } = await startSmallHeap();
  const idle = await heap();
  const { socket, received } = await dial(url);
  onTestFinished(() => void socket.destroy());
  const [head, body] = onWire(call('ping')).split(/content-length: \d+\r\n\r\n/) as [string, string];
  const spaces = `${head}transfer-encoding: chunked\r\n\r\n${'1\r\n \r\n'.repeat(scaled(3_000_000))}`;
  await new Promise((resolve) => socket.write(spaces, resolve));
  expect(await heap()).toBeLessThan(idle + 5);
  socket.write(`${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`);
  await until(() => expect(received()).toContain('pong'));
});
