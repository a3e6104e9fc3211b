import { PassThrough } from 'node:stream';
import type { AppOptions } from '@plinth-mcp/server';
import { type StdioOptions, serveStdio } from '@plinth-mcp/transport/stdio';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestApp } from './app.fixture.js';
import { call, followed, listen } from './messages.fixture.js';
import { parseLines, until } from './serve.fixture.js';

const cancel = (requestId: unknown) => ({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } });

function connect({ app }: Awaited<ReturnType<typeof createTestApp>>, options?: StdioOptions) {
  const streams = { input: new PassThrough(), output: new PassThrough() };
  let output = '';
  streams.output.setEncoding('utf8').on('data', (chunk) => {
    output += chunk;
  });
  return {
    ...streams,
    ...serveStdio(app.servers.default, { ...options, streams }),
    send: (...messages: unknown[]) => streams.input.write(messages.map((one) => `${JSON.stringify(one)}\n`).join('')),
    received: () => parseLines(output),
  };
}

async function start(app?: Partial<AppOptions>, options?: StdioOptions) {
  const made = await createTestApp(app);
  return { ...made, ...connect(made, options) };
}

test('calls run at once, and a cancelled one gets nothing more', async () => {
  const { send, received, events, close } = await start();
  send(call('wait', { ms: 60_000 }, 1), call('wait', { ms: 20 }, '1'), call('ping', {}, 2));
  await until(() => expect(events).toContain('started'));
  send(cancel(1), cancel(2), cancel('unknown'), cancel(undefined), cancel({}));
  await until(() => expect(events).toContain('disposed cancelled'));
  await close();
  expect(received().map(({ id }) => id)).toEqual([2, '1']);
});

test('a subscription hears changes, and its end is announced unless the client asked for it', async () => {
  const { send, received, app, input, close } = await start();
  send(listen('kept'), listen('dropped'));
  await until(() => expect(received()).toHaveLength(2));
  send(cancel('dropped'));
  await until(() => expect(input.readableLength).toBe(0));
  app.servers.default.publish({ uri: 'docs://pages/home' });
  await close();
  expect(received().slice(2)).toMatchObject([
    { params: { uri: 'docs://pages/home', _meta: { 'io.modelcontextprotocol/subscriptionId': 'kept' } } },
    { id: 'kept', result: {} },
    cancel('kept'),
  ]);
});

test('input waits while the reader is behind, and nothing is lost', async () => {
  const { send, received, input, output, closed } = await start();
  const ids = Array.from({ length: 100 }, (_, id) => id);
  output.pause();
  send(...ids.map((id) => call('fill', { bytes: 50_000 }, id)));
  input.end();
  await until(() => expect(input.isPaused()).toBe(true));
  expect(output.writableLength).toBeGreaterThan(0);
  expect(output.writableLength).toBeLessThan(400_000);
  output.resume();
  await closed;
  expect(received().map(({ id }) => id)).toEqual(ids);
});

test('a slow reader misses progress but gets the result', async () => {
  const { send, received, output, events, close } = await start();
  output.pause();
  send(followed('report', { steps: 100, bytes: 50_000 }));
  await until(() => expect(events).toContain('reported'));
  output.resume();
  await close();
  expect(received().length).toBeLessThan(12);
  expect(received().at(-1)).toHaveProperty('result');
});

test('a line that would inflate past parsedBytes is refused', async () => {
  const { send, received, close } = await start({}, { parsedBytes: 100_000 });
  send(call('total', { numbers: Array(10_000).fill({}) }), call('ping'));
  await until(() => expect(received()).toHaveLength(2));
  expect(received()).toMatchObject([{ error: { message: expect.stringContaining('parsedBytes') } }, { result: {} }]);
  await close();
});

test('a line that is too long, too deep or too large to parse is refused under its id, wherever that stands', async () => {
  const made = await createTestApp({ limits: { messageBytes: 50_000 } });
  const values = fc.constantFrom(
    'x'.repeat(60_000),
    Array(10_000).fill({}),
    JSON.parse('['.repeat(200) + ']'.repeat(200)),
  );
  const ids = fc.oneof(fc.integer(), fc.string({ unit: fc.constantFrom('"', '\\', ',', '}', 'é', 'id', ':') }));
  const orders = fc.shuffledSubarray(['jsonrpc', 'id', 'method', 'params'], { minLength: 4 });
  const sizes = fc.integer({ min: 100, max: 70_000 });
  const property = fc.asyncProperty(values, ids, orders, sizes, async (value, id, order, size) => {
    const { input, received, closed } = connect(made, { parsedBytes: 100_000 });
    const message = call('total', { id: 'first', value, last: { a: 1, id: 'inner' } }, id);
    const bytes = Buffer.from(`${JSON.stringify(Object.fromEntries(order.map((key) => [key, message[key]])))}\r\n`);
    for (let at = 0; at < bytes.length; at += size) input.write(bytes.subarray(at, at + size));
    input.end();
    await closed;
    expect(received()).toMatchObject([{ id, error: { code: -32600 } }]);
  });
  await fc.assert(property, { seed: 8, numRuns: 80 });
});

test.each(['input', 'output'] as const)(
  'serving ends when the %s is destroyed, and the app stays open',
  async (side) => {
    const serving = await start();
    serving[side].destroy();
    await serving.closed;
    expect(await serving.app.ready()).toBe(true);
  },
);

test('an input that yields text is served', async () => {
  const { send, received, input } = await start();
  input.setEncoding('utf8');
  send(call('echo', { text: 'é' }));
  await until(() => expect(received()).toMatchObject([{ result: { content: [{ text: 'é' }] } }]));
});

test('a server that has auth needs a principal, whose scopes count', async () => {
  const made = await createTestApp({ server: { auth: () => undefined, scopes: ['read'] } });
  expect(() => connect(made)).toThrow('principal');
  expect(() => serveStdio(made.app as never)).toThrow('app.servers.default');
  for (const [scopes, member] of [
    [['read'], 'result'],
    [[], 'error'],
  ] as const) {
    const { send, received } = connect(made, { principal: { id: 'local', scopes, claims: {} } });
    send(call('ping'));
    await until(() => expect(received()[0]).toHaveProperty(member));
  }
});

test('however the input is cut, each line gets its own answer', async () => {
  const made = await createTestApp({ limits: { messageBytes: 400 } });
  const lines = fc.array(
    fc.tuple(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), fc.constantFrom('\n', '\r\n', '\n \n')),
  );
  const property = fc.asyncProperty(lines, fc.integer({ min: 1, max: 900 }), async (texts, size) => {
    const { input, received, closed } = connect(made);
    const sent = texts.map(([text, ending]) => JSON.stringify(call('echo', { text })) + ending);
    const bytes = Buffer.from(sent.join(''));
    for (let at = 0; at < bytes.length; at += size) input.write(bytes.subarray(at, at + size));
    input.end();
    await closed;
    const expected = texts.map(([text], index) => (Buffer.from(sent[index] ?? '').indexOf('\n') > 400 ? -32600 : text));
    expect(received().map(({ result, error }) => error?.code ?? result.content[0].text)).toEqual(expected);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});
