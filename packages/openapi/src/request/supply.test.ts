import { expect, test } from 'vitest';
import { bodyOf, documentWith, imported, namesOf, string } from '../api.fixture.js';

test('the model neither sees nor sets credentials and fixed values', async () => {
  const header = (name: string) => ({ name, in: 'header', schema: string });
  const parameters = ['X-Key', 'X-Shop', 'X-Trial', 'Authorization', 'Host'].map(header);
  const body = bodyOf({ type: 'object', properties: { owner: string }, required: ['owner'] });
  const components = { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'x-key' } } };
  const { inputSchema, sent, call } = await imported(
    { ...documentWith({ parameters, ...body }), components },
    { headers: async () => ({ 'X-Key': 'k', 'X-TRIAL': 'no' }), fixed: { 'x-shop': 7, 'body.owner': () => 'ada' } },
  );
  expect((await inputSchema()).properties).toEqual({ 'X-Trial': string, body: { type: 'object', properties: {} } });
  expect(await sent({ 'X-Trial': 'yes', body: {} })).toMatchObject({
    headers: { 'x-key': 'k', 'x-shop': '7', 'x-trial': 'no' },
    body: Buffer.from('{"owner":"ada"}'),
  });
  expect(await call({ body: { Owner: 'bob' } })).toMatch(/^error: The body cannot hold "Owner"/);
});

test('nothing is sent if a fixed value is missing', async () => {
  const document = documentWith({ parameters: [{ name: 'tenant', in: 'query' }] });
  const { call, requests } = await imported(document, { fixed: { tenant: (call) => call.principal?.tenant } });
  await expect(call()).rejects.toMatchObject({ code: -32603 });
  expect(requests).toEqual([]);
});

test('a fixed field holds for each item of a list, and where an operation does not declare it', async () => {
  const order = { type: 'object', properties: { owner: string, sku: string }, required: ['owner'] };
  const paths = {
    '/bulk': { post: { operationId: 'go', ...bodyOf({ type: 'array', items: order }) } },
    '/loose': { patch: { operationId: 'loose', ...bodyOf({ type: 'object' }) } },
  };
  const { inputSchema, sent, call } = await imported({ openapi: '3.1.0', paths }, { fixed: { 'body.owner': 'ada' } });
  expect(JSON.stringify(await inputSchema())).not.toContain('owner');
  expect(`${(await sent({ body: [{ sku: 'a' }, {}] })).body}`).toBe('[{"sku":"a","owner":"ada"},{"owner":"ada"}]');
  expect(await call({ body: [{}, { owner: 'bob' }] })).toMatch(/^error: The body cannot hold "owner"/);
  expect(await call({ body: { owner: 'bob' } }, 'loose')).toMatch(/^error: The body cannot hold "owner"/);
});

test('an argument does not stand in for a header or a query value that this caller lacks', async () => {
  const parameters = [
    { name: 'X-Tenant', in: 'header' },
    { name: 'tenant', in: 'query' },
  ];
  const { sent } = await imported(documentWith({ parameters }), {
    headers: (call) => ({ 'x-tenant': call.principal?.tenant }),
    query: (call) => ({ tenant: call.principal?.tenant }),
  });
  const { url, headers } = await sent({ 'X-Tenant': 'other', tenant: 'other' });
  expect({ url, header: headers['x-tenant'] }).toEqual({ url: '/things', header: undefined });
});

test("a header's value is trimmed, and one that cannot be sent is named at boot", async () => {
  const { sent } = await imported(documentWith({}), { headers: { 'x-key': 'from a file\n' } });
  expect((await sent()).headers['x-key']).toBe('from a file');
  await expect(namesOf(documentWith({}), { headers: { 'x-key': 'a\nb' } })).rejects.toThrow('x-key');
});
