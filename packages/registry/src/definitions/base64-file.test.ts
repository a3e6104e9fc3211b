import { compileInput } from '@plinth-mcp/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { base64File } from './base64-file.js';

const problemsOf = async (schema: ReturnType<typeof compileInput>, value: unknown) =>
  (await schema.check(value)).problems ?? [];

test('is published as a base64 string', () => {
  expect(compileInput(z.object({ file: base64File({ mediaType: 'image/png' }) })).json.properties).toEqual({
    file: { type: 'string', contentEncoding: 'base64', contentMediaType: 'image/png' },
  });
});

test('yields the same bytes however they were written', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
    const clean = Buffer.from(bytes).toString('base64');
    const wrapped = `${clean.replace(/.{5}/g, '$&\r\n')}\n`;
    const dataUrl = `data:text/plain;charset=utf-8;base64,${clean}`;
    for (const text of [clean, wrapped, dataUrl, Buffer.from(bytes).toString('base64url')]) {
      expect(base64File({ maxBytes: bytes.length }).parse(text)).toEqual(bytes);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['a', 'expected base64'],
  ['a=b=', 'expected base64'],
  ['hi!', 'expected base64'],
  ['AAAAAA==', 'expected at most 3 bytes, received 4'],
])('refuses %s', async (file, message) => {
  const schema = compileInput(z.object({ file: base64File({ maxBytes: 3 }) }));
  expect(await problemsOf(schema, { file })).toEqual([`file: ${message}`]);
});

test('decodes 16 MiB of text', () => {
  expect(base64File().parse('A'.repeat(2 ** 24)).length).toBe(12 * 2 ** 20);
});
