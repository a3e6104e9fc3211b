import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { invalidParams, MetaKey, PROTOCOL_VERSION, ProtocolError, parseMessage } from './index.js';
import { encodeError, readId, resultPrefix } from './unstable.js';

const _meta = { [MetaKey.version]: PROTOCOL_VERSION, [MetaKey.capabilities]: {} };
const request = { jsonrpc: '2.0', id: 1, method: 'tools/list', params: { _meta } };
const ids = fc.oneof(fc.string({ unit: 'binary' }), fc.maxSafeInteger());

describe('parseMessage', () => {
  test('gives a request its exchange', () => {
    const parsed = parseMessage(request);
    expect(parsed).toMatchObject({ id: 1, method: 'tools/list', exchange: { version: PROTOCOL_VERSION } });
  });

  test.each([undefined, null, [1], 'text'])('takes a notification with the params %o', (params) => {
    expect(parseMessage({ jsonrpc: '2.0', method: 'm', params })).toEqual({ method: 'm', params: {} });
  });

  test.each<readonly [message: unknown, code: number, mention: string]>([
    [[request], -32600, 'Batches'],
    [null, -32600, 'object'],
    [{ ...request, jsonrpc: 2 }, -32600, '"jsonrpc"'],
    [{ jsonrpc: '2.0', id: 1, result: {} }, -32600, 'responses'],
    ...[null, 0.5, 2 ** 53, true, []].map((id) => [{ ...request, id }, -32600, '"id"'] as const),
    [{ ...request, params: [] }, -32602, '"params"'],
    [{ ...request, params: undefined }, -32602, MetaKey.version],
  ])('refuses %j', (message, code, mention) => {
    const error = { code, status: 400, message: expect.stringContaining(mention) };
    expect(() => parseMessage(message)).toThrow(expect.objectContaining(error));
  });

  test('either accepts any JSON as it is or refuses it briefly with 400', () => {
    const or = (usual: unknown) => fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, fc.jsonValue());
    const message = fc.record({ jsonrpc: or('2.0'), id: fc.oneof(ids, or(1)), method: or('m'), params: or({ _meta }) });
    const outcomes = new Set<unknown>();
    const property = fc.property(fc.oneof(message, fc.jsonValue()), (value) => {
      let parsed: ReturnType<typeof parseMessage>;
      try {
        parsed = parseMessage(value);
      } catch (error) {
        outcomes.add((error as ProtocolError).code);
        return error instanceof ProtocolError && error.status === 400 && error.message.length < 600;
      }
      outcomes.add('accepted');
      return parsed.id === readId(value) && typeof parsed.method === 'string';
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(outcomes).toEqual(new Set(['accepted', -32600, -32602]));
  });
});

test("readId reads a broken request's id, but never a response's", () => {
  expect(readId({ id: '', method: 5 })).toBe('');
  expect(readId({ id: 1, result: {} })).toBeUndefined();
});

test('any id survives a result and an error', () => {
  const property = fc.property(ids, (id) => {
    expect(JSON.parse(`${resultPrefix(id)}{}}`)).toEqual({ jsonrpc: '2.0', id, result: {} });
    expect(JSON.parse(encodeError(id, invalidParams('No'))).id).toBe(id);
  });
  fc.assert(property, { seed: 2 });
});

test('an error sends its code, message and data alone', () => {
  const error = invalidParams('No', { data: null, cause: new Error('secret'), headers: { a: 'b' } });
  expect(encodeError(undefined, error)).toBe('{"jsonrpc":"2.0","error":{"code":-32602,"message":"No","data":null}}');
});
