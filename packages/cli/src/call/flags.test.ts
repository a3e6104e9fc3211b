import fc from 'fast-check';
import { expect, test } from 'vitest';
import { argumentsFrom } from './flags.js';

const inputSchema = {
  type: 'object',
  properties: {
    text: { type: 'string' },
    count: { type: 'integer' },
    ratio: { $ref: '#/$defs/ratio' },
    dryRun: { type: 'boolean' },
    size: { enum: ['s', 2] },
    tags: { type: 'array', items: { type: 'string' } },
    ids: { anyOf: [{ type: 'array', items: { type: 'integer' } }, { type: 'null' }] },
    address: { type: 'object' },
    either: { type: ['string', 'number'] },
    anything: {},
    loop: { $ref: '#/properties/loop' },
  },
  $defs: { ratio: { type: 'number' } },
};

const read = (...words: string[]) => argumentsFrom(words, { name: 'tool', inputSchema }, undefined);

test.each([
  ['--text 007 --count=-3 --ratio .5', { text: '007', count: -3, ratio: 0.5 }],
  ['--dry-run --size 2', { dryRun: true, size: 2 }],
  ['--dryRun false', { dryRun: false }],
  ['--no-dry-run', { dryRun: false }],
  ['--tags a,b --ids 1 --ids 2', { tags: ['a,b'], ids: [1, 2] }],
  ['--tags [] --ids null', { tags: [], ids: null }],
  [
    '--address {"city":"Oslo"} --either five --anything word',
    { address: { city: 'Oslo' }, either: 'five', anything: 'word' },
  ],
])('reads %s', (line, expected) => {
  expect(read(...line.split(' '))).toEqual(expected);
});

test.each([
  ['--count 1.000', '--count takes integer, not "1.000"'],
  ['--ratio 1,5', '--ratio takes number'],
  ['--ratio=', '--ratio takes number'],
  ['--count 0x10', '--count takes integer'],
  ['--count 9007199254740993', 'too large'],
  ['--dry-run no', 'takes boolean'],
  ['--size m', 'takes s | 2'],
  ['--either 5', 'could be "5" or 5'],
  ['--anything true', 'could be "true" or true'],
  ['--text a --text b', 'given 2 times'],
  ['--text --count 1', '--text needs a value'],
  ['--text two words', '"words" is not a flag'],
  ['--address {city:1}', '--address, line 1, column 2'],
  ['--constructor 1', 'no argument or option --constructor'],
])('refuses %s', (line, message) => {
  expect(() => read(...line.split(' '))).toThrow(message);
});

test('names what is required, unless JSON is given', () => {
  const tool = { name: 'tool', inputSchema: { ...inputSchema, required: ['text', 'count'] } };
  expect(() => argumentsFrom([], tool, undefined)).toThrow('Missing: --text, --count.');
  expect(argumentsFrom([], tool, {})).toEqual({});
});

test('any value survives being written as a flag', () => {
  const values = fc.record({
    text: fc.string({ unit: 'binary' }),
    count: fc.maxSafeInteger(),
    ratio: fc.double({ min: 1e-9, max: 1e15, noNaN: true }),
    dryRun: fc.boolean(),
    tags: fc.array(fc.string()),
  });
  const flagOf = ([name, value]: [string, unknown]) => `--${name}=${name === 'text' ? value : JSON.stringify(value)}`;
  fc.assert(
    fc.property(values, (args) => void expect(read(...Object.entries(args).map(flagOf))).toEqual(args)),
    { seed: 1 },
  );
});
