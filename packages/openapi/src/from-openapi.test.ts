import { decline } from '@plinth-mcp/client';
import { expect, test } from 'vitest';
import { bodyOf, documentWith, imported, namesOf } from './api.fixture.js';

const shop = {
  openapi: '3.2.0',
  paths: {
    '/orders': { get: { operationId: 'list', tags: ['orders'] }, query: { operationId: 'search', tags: ['orders'] } },
    '/orders/{id}': { delete: { operationId: 'remove', tags: ['orders'] } },
    '/orders-archive': { additionalOperations: { PURGE: { operationId: 'purge' } } },
  },
};

test('`include` picks what is in all of its lists', async () => {
  expect({
    all: await namesOf(shop),
    both: await namesOf(shop, { include: { tags: ['orders'], methods: ['get', 'QUERY'] } }),
    paths: await namesOf(shop, { include: { paths: ['/orders'] } }),
    tested: await namesOf(shop, { include: ({ method }) => method === 'PURGE' }),
  }).toEqual({
    all: ['list', 'search', 'remove', 'purge'],
    both: ['list', 'search'],
    paths: ['list', 'search', 'remove'],
    tested: ['purge'],
  });
});

test.each([
  { options: { include: undefined }, message: '`include` must be' },
  { options: { include: {} }, message: '`include` must be' },
  { options: { include: { tag: ['orders'] } }, message: '`include` must be' },
  { options: { include: async () => false }, message: 'must not be async' },
  { options: { include: { tags: ['order'] } }, message: '`include.tags` has "order"' },
  { options: { fixed: { tenant: 'a' } }, message: '`fixed` has "tenant"' },
  { options: { customize: () => ({ fixed: { id: 'a' } }) }, message: 'which GET /orders does not take' },
  { options: { scopes: ['a'] }, message: 'no option "scopes"' },
  { options: { baseUrl: undefined }, message: 'set `baseUrl`' },
  { options: { baseUrl: 'api.example.com' }, message: 'http or https URL' },
])('a mistake in the options is refused: $message', async ({ options, message }) => {
  await expect(namesOf(shop, options as never)).rejects.toThrow(message);
});

test('names are portable and unique, whatever the order of the document or the selection', async () => {
  const ids = [
    'repos/get',
    'a b',
    'a_b',
    'twice',
    'twice',
    `${'x'.repeat(70)}1`,
    `${'x'.repeat(70)}2`,
    'größe',
    undefined,
  ];
  const paths = ids.map((operationId, index) => [`/p${index}/{id}`, { get: { operationId } }]);
  const document = { openapi: '3.0.0', paths: Object.fromEntries(paths) };
  const names = await namesOf(document);
  expect(names).toEqual(expect.arrayContaining(['repos_get', 'a_b', 'get_p8_id']));
  expect(new Set(names.filter((name) => /^[\w-]{1,64}$/.test(name))).size).toBe(ids.length);
  expect(await namesOf({ ...document, paths: Object.fromEntries(paths.reverse()) })).toEqual([...names].reverse());
  expect(await namesOf(document, { include: { paths: ['/p3'] } })).toEqual([names[3]]);
});

test('an operation that cannot be served costs no other, and no $ref is fetched', async () => {
  const paths = {
    '/a': {
      post: bodyOf({ $ref: 'other.yaml#/A' }),
      get: { responses: { 200: { $ref: 'other.yaml#/B' } } },
      trace: {},
    },
    '/b': { get: { parameters: [{ $ref: '#/missing' }] } },
  };
  const { tools, skipped } = await imported({ openapi: '3.1.0', paths });
  expect(tools.map(({ name }) => name)).toEqual(['get_a']);
  expect(skipped).toMatchObject([
    { method: 'POST', path: '/a', reason: expect.stringContaining('leaves the document') },
    { method: 'TRACE', path: '/a' },
    { method: 'GET', path: '/b', reason: 'The $ref "#/missing" points to nothing' },
  ]);
});

test('annotations come from the method, and `customize` changes a tool', async () => {
  const { tools } = await imported(shop, {
    namespace: 'shop',
    prefix: 'shop_',
    customize: ({ method }) => (method === 'GET' ? { name: 'orders', annotations: { openWorldHint: false } } : {}),
  });
  expect(tools).toMatchObject([
    { name: 'orders', namespace: 'shop', annotations: { readOnlyHint: true, openWorldHint: false } },
    { name: 'shop_search', annotations: { readOnlyHint: true } },
    { name: 'shop_remove', annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true } },
    { name: 'shop_purge', annotations: { readOnlyHint: false, idempotentHint: false } },
  ]);
});

test('a long text hides no other argument from the user who confirms', async () => {
  const { client } = await imported(documentWith(bodyOf({ type: 'object' })), { customize: () => ({ confirm: true }) });
  let asked = '';
  const answers = (question: object) => {
    asked = JSON.stringify(question);
    return decline();
  };
  await client.callTool('go', { body: { note: 'x'.repeat(3000), cents: 99999 } }, { answers });
  expect(asked).toContain('99999');
});
