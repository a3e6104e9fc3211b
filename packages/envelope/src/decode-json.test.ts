import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeJson, ProtocolError } from './index.js';

const decode = (text: string, maxDepth = 128, reserve?: (memory: number) => void, spareBytes = 0) =>
  decodeJson(new TextEncoder().encode(text), maxDepth, reserve && { reserve, spareBytes });

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

function memoryOf(value: unknown, spareBytes = 0): number {
  let memory = 0;
  decode(JSON.stringify(value), 128, (bytes) => (memory = bytes), spareBytes);
  return memory;
}

const trickyText = fc.string({ unit: fc.constantFrom('"', '\\', '[', ']', '{', '}', 'é') });
const trickyJson = fc.jsonValue({
  stringUnit: fc.constantFrom('"', '\\', '[', ']', '{', '}'),
  depthSize: 'large',
  maxDepth: 6,
});

test('a byte order mark is dropped', () => {
  expect(decode('\ufeff{"a":"\ufeff"}')).toEqual({ a: '\ufeff' });
});

test.each([[[0x22, 0xff, 0x22]], [[0x22, 0xed, 0xa0, 0x80, 0x22]], [[0xff, 0xfe, 0x31, 0]]])(
  '%j is not UTF-8',
  (bytes) => {
    expect(() => decodeJson(Uint8Array.from(bytes), 1)).toThrow('UTF-8');
  },
);

test('the limit on depth is exact, whatever brackets, quotes and backslashes the strings hold', () => {
  const property = fc.property(trickyText, trickyJson, fc.constantFrom(0, 1e9), (text, inner, spareBytes) => {
    const json = JSON.stringify([text, inner]);
    const depth = depthOf([inner]);
    expect(decode(json, depth, () => {}, spareBytes)).toEqual(JSON.parse(json));
    expect(() => decode(json, depth - 1, () => {}, spareBytes)).toThrow('limits.jsonDepth');
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test('any bytes give a value or a 400', () => {
  const nearlyJson = fc.tuple(trickyJson, fc.nat(40), trickyText).map(([value, at, text]) => {
    const json = JSON.stringify(value);
    return new TextEncoder().encode(json.slice(0, at) + text + json.slice(at));
  });
  const property = fc.property(fc.oneof(fc.uint8Array(), nearlyJson), (bytes) => {
    try {
      return depthOf(decodeJson(bytes, 2)) <= 2;
    } catch (error) {
      return error instanceof ProtocolError && error.status === 400;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

test('millions of open brackets, backslashes or escaped quotes are quickly done with', () => {
  expect(() => decode('['.repeat(4e6))).toThrow('limits.jsonDepth');
  expect(() => decode(`"${'k'.repeat(1e6)}"${':'.repeat(1e6)}`)).toThrow('not valid JSON');
  for (const unit of ['\\\\', '\\"']) expect(decode(`"${unit.repeat(1e6)}"`)).toHaveLength(1e6);
}, 5000);

test('the estimate of memory counts structure, not punctuation in text, and comes before parsing', () => {
  expect(memoryOf({ small: true })).toBe(0);
  expect(memoryOf('{},:'.repeat(25_000))).toBe(100_002);
  expect(memoryOf(`é${'x'.repeat(99_997)}`)).toBe(200_000);
  expect(memoryOf(Array(10_000).fill({}))).toBeGreaterThan(640_000);
  const refuse = () => {
    throw new Error('no room');
  };
  expect(() => decode('broken'.repeat(2000), 128, refuse)).toThrow('no room');
});

test('a message that is not measured reserves no less than if it were', () => {
  const property = fc.property(fc.jsonValue({ stringUnit: fc.constantFrom('0', '1'), maxDepth: 6 }), (row) => {
    const rows = Array(200).fill([row]);
    return memoryOf(rows, 1e9) >= memoryOf(rows);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

test('rows with the same keys are estimated at less than objects that differ, or whose keys are numbers', () => {
  const perRow = (row: (index: number) => object) =>
    memoryOf(Array.from({ length: 5000 }, (_, index) => row(index))) / 5000;
  expect(perRow((index) => (index % 2 ? { a: 0, b: 0 } : { b: 0, c: 0 }))).toBeLessThan(130);
  expect(perRow((index) => ({ [`a${index}`]: 0, b: 0 }))).toBeGreaterThan(500);
  expect(perRow(() => ({ 30: 0 }))).toBeGreaterThan(300);
});
