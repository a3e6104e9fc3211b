import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printableJson } from '../terminal/printable.js';
import { parseJson } from './parse-json.js';

test('reads back whatever the command prints, as JSON.parse does', () => {
  const values = fc.jsonValue({ stringUnit: 'binary' }).filter((value) => !/\d{16}/.test(JSON.stringify(value)));
  fc.assert(
    fc.property(values, (value) => {
      const text = printableJson(value);
      expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
      expect(JSON.stringify(parseJson(text, 'file'))).toBe(JSON.stringify(value));
    }),
    { seed: 1 },
  );
});

test.each([
  ['', 'file is empty'],
  ['{\r\n  "a": 1,\r\n  "a": 2}', 'file, line 3, column 3: "a" is there twice'],
  ['{"id": 9007199254740993}', 'too large to send exactly'],
  ['{"a": 1} {"a": 2}', 'column 10: not valid JSON'],
  ['{“a”: 1}', 'invalid symbol at “a”'],
  ['['.repeat(100_000), 'nested too deeply'],
])('refuses what is broken or ambiguous (%#)', (text, message) => {
  expect(() => parseJson(text, 'file')).toThrow(message);
});
