import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MetaKey, PROTOCOL_VERSION, ProtocolError, parseExchange } from './index.js';
import { missingCapabilities } from './unstable.js';

const required = { [MetaKey.version]: PROTOCOL_VERSION, [MetaKey.capabilities]: {} };

const isDeeplyFrozen = (value: unknown): boolean =>
  typeof value !== 'object' || value === null || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

test('every key of _meta has its place', () => {
  const exchange = parseExchange({
    [MetaKey.version]: 'v',
    [MetaKey.capabilities]: { roots: {}, future: { on: true } },
    [MetaKey.client]: { name: 'c', version: '1' },
    [MetaKey.logLevel]: 'debug',
    progressToken: 0,
    traceparent: 'parent',
    tracestate: 5,
    baggage: 'a=b',
    'com.example/key': [{}],
  });
  expect(exchange).toEqual({
    version: 'v',
    capabilities: { roots: {}, future: { on: true } },
    client: { name: 'c', version: '1' },
    logLevel: 'debug',
    progressToken: 0,
    trace: { traceparent: 'parent', baggage: 'a=b' },
    meta: { 'com.example/key': [{}] },
  });
  expect(isDeeplyFrozen(exchange)).toBe(true);
});

test('null for an optional key is its absence', () => {
  const nulls = { [MetaKey.client]: null, [MetaKey.logLevel]: null, progressToken: null, traceparent: null };
  expect(parseExchange({ ...required, ...nulls })).toStrictEqual(parseExchange(required));
});

test('a key named __proto__ stays a key', () => {
  const { meta } = parseExchange({ ...required, ...JSON.parse('{"__proto__":{"admin":true}}') });
  expect({ keys: Object.keys(meta), admin: meta.admin }).toEqual({ keys: ['__proto__'], admin: undefined });
});

test.each([
  [MetaKey.version, undefined, ''],
  [MetaKey.capabilities, [], ''],
  [MetaKey.capabilities, { extensions: { tasks: true } }, '.extensions.tasks'],
  [MetaKey.client, { name: 'c' }, '.version'],
  [MetaKey.logLevel, 'loud', ''],
])('a wrong %s is named (%j)', (key, value, member) => {
  expect(() => parseExchange({ ...required, [key]: value })).toThrow(`params._meta["${key}"]${member}:`);
});

test('looking for the fault stops at the first', () => {
  let looks = 0;
  const watched = <T extends object>(target: T) =>
    new Proxy(target, {
      get(...args) {
        looks++;
        return Reflect.get(...args);
      },
    });
  const icons = watched(Array(5000).fill(1));
  const extensions = watched({ ...Array(5000).fill(1) });
  expect(() => parseExchange({ ...required, [MetaKey.client]: { name: '', version: '', icons } })).toThrow('icons[0]');
  expect(() => parseExchange({ ...required, [MetaKey.capabilities]: { extensions } })).toThrow('extensions');
  expect(looks).toBeLessThan(100);
});

test('any _meta gives a frozen exchange or -32602, before and after the check is compiled', () => {
  const keys = fc.constantFrom(...Object.values(MetaKey), 'progressToken', 'baggage', 'constructor', 'other');
  const metas = fc.dictionary(keys, fc.jsonValue({ maxDepth: 3 }), { maxKeys: 3 });
  let accepted = 0;
  const property = fc.property(metas, (changes) => {
    try {
      const exchange = parseExchange(JSON.parse(JSON.stringify({ ...required, ...changes })));
      accepted++;
      return isDeeplyFrozen(exchange) && typeof exchange.version === 'string' && !Array.isArray(exchange.capabilities);
    } catch (error) {
      return error instanceof ProtocolError && error.code === -32602 && !error.message.includes(': undefined');
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
  expect(accepted).toBeGreaterThan(100);
});

test.each([
  [{ elicitation: {} }, { elicitation: { form: {} } }, undefined],
  [{ elicitation: {} }, { elicitation: { url: {} } }, { elicitation: { url: {} } }],
  [{ elicitation: { url: {} } }, { elicitation: {} }, { elicitation: { form: {} } }],
  [{ sampling: {} }, { sampling: { tools: {} }, roots: {} }, { sampling: { tools: {} }, roots: {} }],
  [{ extensions: { a: {} } }, { extensions: { a: {}, b: {} } }, { extensions: { b: {} } }],
])('a client with %j that needs %j lacks %j', (declared, needed, missing) => {
  expect(missingCapabilities(declared, needed)).toEqual(missing);
});
