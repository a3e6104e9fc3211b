import { expect, test } from 'vitest';
import { findParamHeaders } from '../index.js';

const marked = (name: unknown, type: unknown = 'string') => ({ type, 'x-mcp-header': name });
const object = (properties: object) => ({ type: 'object', properties });

const params = findParamHeaders(
  object({
    region: marked('Region', ['string', 'null']),
    page: object({ size: marked('Size', 'integer') }),
    constructor: marked('Dry', 'boolean'),
  }),
);

test('annotations are found through nested properties', () => {
  expect(params).toEqual([
    { header: 'Mcp-Param-Region', path: ['region'] },
    { header: 'Mcp-Param-Size', path: ['page', 'size'] },
    { header: 'Mcp-Param-Dry', path: ['constructor'] },
  ]);
});

test('a property or a default that is merely named like the annotation is none', () => {
  expect(findParamHeaders(object({ 'x-mcp-header': { type: 'object', default: marked('A') } }))).toEqual([]);
});

test.each<readonly [schema: Record<string, unknown>, rule: string]>([
  ...['', 'two words', 'a:b', 'a\n', 'é', 5].map((name) => [object({ a: marked(name) }), 'header name'] as const),
  ...['number', 'object', 'null', ['string', 'array']].map(
    (type) => [object({ a: marked('A', type) }), 'integer'] as const,
  ),
  [object({ a: marked('Same'), b: marked('sAME') }), 'twice'],
  [marked('Root'), 'alone'],
  [object({ a: { items: marked('A') } }), 'alone'],
  [{ anyOf: [object({ a: marked('A') })] }, 'alone'],
  [{ $defs: { a: marked('A') } }, 'alone'],
])('%j is forbidden', (schema, rule) => {
  expect(() => findParamHeaders(schema)).toThrow(rule);
});
