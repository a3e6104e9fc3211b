import { expect, test } from 'vitest';
import { imported, namesOf } from '../api.fixture.js';

test('JSON and YAML are read as editors save them', async () => {
  const yaml = 'swagger: 2.0\nx-base: &base { operationId: list }\npaths:\n  /a:\n    get:\n      <<: *base\n';
  const json = JSON.stringify({ openapi: '3.0.0', paths: { '/a': { get: { operationId: 'list' } } } }, null, '\t');
  for (const text of [yaml, `# Note\n---\n${yaml}`, json]) {
    const saved = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    for (const document of [text, saved, Buffer.from(saved)]) expect(await namesOf(document)).toEqual(['list']);
  }
});

test.each([
  { document: '{\n  "openapi": "3.1.0",\n  "paths": {,}\n}', message: 'JSON breaks at line 3, column 13' },
  { document: 'openapi: 3.1.0\npaths:\n  /a: {}\n  /a: {}', message: 'YAML breaks at line 4, column 3: duplicated' },
  { document: './openapi.yaml', message: 'Pass its content, not a path or URL' },
  { document: '', message: 'This is not an OpenAPI document' },
  { document: 'openapi: 4.0.0', message: 'The document has version 4.0.0' },
])('a bad document is refused: $message', async ({ document, message }) => {
  await expect(namesOf(document)).rejects.toThrow(message);
});

test('unquoted strings in YAML keep their spelling', async () => {
  const { inputSchema } = await imported(`
openapi: 3.1.0
paths:
  /things:
    get:
      parameters:
        - { name: v, in: query, schema: { type: string, enum: [1.0, 1.10, 007, 12345678901234567890], default: 1.0 } }
        - { name: n, in: query, schema: { type: number, enum: [1.0, !!int 2] } }
`);
  expect((await inputSchema()).properties).toMatchObject({
    v: { enum: ['1.0', '1.10', '007', '12345678901234567890'], default: '1.0' },
    n: { enum: [1, 2] },
  });
});
