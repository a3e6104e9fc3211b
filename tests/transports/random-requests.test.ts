import { Agent } from 'node:http';
import { MetaKey } from '@plinth-mcp/envelope';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hono, ownServer } from './hosts.fixture.js';
import { dial, onWire, post } from './http.fixture.js';
import { call, followed, headersOf, type Loose, read, request } from './messages.fixture.js';
import { serve } from './serve.fixture.js';

const valid = fc.constantFrom(
  call('add', { a: 1, b: 2 }),
  call('route', { region: 'north' }),
  call('draw', { from: { x: 1 }, to: { x: 2 }, tree: { name: 'root', children: [{ name: 'leaf' }] } }),
  followed('echo', { text: 'hello' }),
  read('docs://pages/one?a=1'),
  request('server/discover', { _meta: { [MetaKey.client]: { name: 'test', version: '1' }, traceparent: '00' } }),
  request('tools/list', { cursor: 'abc' }),
  request('tools/call', { name: 'confirm', requestState: 'abc', inputResponses: { sure: { action: 'accept' } } }),
  request('prompts/get', { name: 'greet', arguments: { tone: 'dry' } }),
  request('completion/complete', { ref: { type: 'ref/prompt', name: 'greet' }, argument: { name: 'tone', value: '' } }),
);

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(undefined, '__proto__', 'constructor', '\ud800', '%', 2 ** 53, JSON.parse('{"__proto__":{"a":1}}')),
);

/** A copy of a message with one member, however deep, replaced. */
function replaced(message: Loose, index: number, value: unknown): Loose {
  const copy = structuredClone(message);
  const places: [Loose, string][] = [];
  const visit = (holder: Loose) => {
    for (const key of Object.keys(holder)) {
      places.push([holder, key]);
      if (typeof holder[key] === 'object') visit(holder[key]);
    }
  };
  visit(copy);
  const [holder, key] = places[index % places.length] as [Loose, string];
  holder[key] = value;
  return copy;
}

const headerChanges = fc.dictionary(
  fc.constantFrom(...Object.keys(headersOf(call('ping'))), 'origin', 'mcp-param-region'),
  fc.oneof(
    fc.string(),
    fc.string().map((text) => `=?base64?${text}?=`),
    fc.constantFrom('é', undefined),
  ),
  { maxKeys: 1 },
);

describe.each([ownServer, hono])('random requests on $name', (host) => {
  test('any change to a message or its headers gets an answer that is no internal error', async () => {
    const { url, events } = await serve(host);
    const agent = new Agent({ keepAlive: true });
    const headers = fc.oneof({ weight: 3, arbitrary: fc.constant({}) }, { weight: 1, arbitrary: headerChanges });
    const property = fc.asyncProperty(valid, fc.nat(), odd, headers, async (message, index, value, headers) => {
      const { status, messages, error } = await post(url, replaced(message, index, value), { headers, agent });
      expect(status).toBeLessThan(500);
      expect(messages).toHaveLength(status === 202 ? 0 : 1);
      expect(error?.code).not.toBe(-32603);
    });
    await fc.assert(property, { seed: 2026, numRuns: 500 });
    expect(events.filter((event) => event.includes('Error'))).toEqual([]);
  });

  test('any damage to the bytes on the wire ends without a 500, and the server goes on', async () => {
    const { url } = await serve(host);
    const damage = fc.tuple(fc.nat(), fc.nat(30), fc.uint8Array({ maxLength: 6 }));
    const property = fc.asyncProperty(valid, damage, async (message, [position, removed, inserted]) => {
      const bytes = Buffer.from(onWire(message));
      const at = position % bytes.length;
      const { socket, received, closed } = await dial(url);
      // A sound request follows, to make up for what the first has lost.
      socket.end(Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed), bytes]));
      await closed;
      expect(received()).not.toMatch(/HTTP\/1.1 500|-32603/);
    });
    await fc.assert(property, { seed: 728, numRuns: 200 });
    expect((await post(url, call('ping'))).text).toBe('pong');
  });
});
