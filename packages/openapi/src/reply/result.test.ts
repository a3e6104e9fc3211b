import { once } from 'node:events';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentWith, imported, replying } from '../api.fixture.js';

const read = documentWith({}, { method: 'get' });
const write = documentWith({});

test('long ids stay exact, and all other JSON stays as it is', async () => {
  let json = '';
  const { client } = await imported(read, {}, (response) => response.end(json));
  const id = fc.bigInt({ min: 2n ** 53n, max: 2n ** 70n });
  const text = fc.array(fc.constantFrom('"', '\\', ':', ',', '12345678901234567890')).map((pieces) => pieces.join(''));
  const exact = fc.asyncProperty(id, text, fc.maxSafeInteger(), async (id, text, safe) => {
    json = `{"text":${JSON.stringify(text)},"ids":[${id}, -${id}],"safe":${safe},"ratio":0.12345678901234568}`;
    const { structuredContent } = await client.callTool('go', {});
    expect(structuredContent).toEqual({ text, ids: [`${id}`, `-${id}`], safe, ratio: 0.12345678901234568 });
  });
  await fc.assert(exact, { seed: 1, numRuns: 40 });
});

test.each([
  { reply: replying(200, '\uFEFF[1]'), text: '[1]' },
  { reply: replying(200, '{"broken":'), text: '{"broken":' },
  { reply: replying(200, '['.repeat(9999) + ']'.repeat(9999)), text: '['.repeat(9999) + ']'.repeat(9999) },
  {
    reply: replying(200, '{"isError":true,"content":[{"type":"text"}]}'),
    text: '{"isError":true,"content":[{"type":"text"}]}',
  },
  { reply: replying(200, Buffer.from([0xe9]), { 'content-type': 'text/plain; charset=latin1' }), text: 'é' },
  { reply: replying(200, gzipSync('[1]'), { 'content-encoding': 'gzip' }), text: '[1]' },
  { reply: replying(200, brotliCompressSync('[1]'), { 'content-encoding': 'br' }), text: '[1]' },
  {
    reply: replying(504),
    text: 'error: The API answered HTTP 504 Gateway Timeout. It may or may not have acted: check before you try again',
  },
  { reply: replying(204, '', { location: '/things/1' }), text: 'HTTP 204 No Content\nlocation: /things/1' },
  { reply: replying(303, '', { location: '/things/1' }), text: 'HTTP 303 See Other\nlocation: /things/1' },
  {
    reply: replying(429, '{"detail":"Slow down"}', { 'retry-after': '9' }),
    text: 'error: The API answered HTTP 429 Too Many Requests\nretry-after: 9\n{"detail":"Slow down"}',
  },
])('reply %# reaches the model, and the write is sent once', async ({ reply, text }) => {
  const { call, requests } = await imported(write, {}, reply);
  expect({ text: await call(), requests: requests.length }).toEqual({ text, requests: 1 });
});

test('a file comes back as an image or an embedded resource', async () => {
  const contentFor = async (headers: object) =>
    (await (await imported(read, {}, replying(200, 'hi', headers))).client.callTool('go', {})).content;
  expect(await contentFor({ 'content-type': 'image/png' })).toEqual([
    { type: 'image', mimeType: 'image/png', data: 'aGk=' },
  ]);
  expect(
    await contentFor({ 'content-type': 'application/pdf', 'content-disposition': 'attachment; filename="a.pdf"' }),
  ).toEqual([{ type: 'resource', resource: { uri: 'attachment:a.pdf', mimeType: 'application/pdf', blob: 'aGk=' } }]);
});

test('a reply past a limit fails a read, but not a write that the API has confirmed', async () => {
  const outcome = async (document: object) =>
    (await imported(document, { limits: { replyBytes: 5 } }, replying(201, '{"id":1}'))).call();
  expect(await outcome(read)).toBe('error: The API sent more than 5 bytes (limits.replyBytes)');
  expect(await outcome(write)).toMatch(/^HTTP 201 Created: the request succeeded/);
  const silent = await imported(write, {}, (response) => response.destroy());
  expect(await silent.call()).toMatch(/^error: .*may or may not have acted/);
  expect(silent.requests).toHaveLength(1);
});

test('cancelling a call ends its request', async () => {
  const { client, server } = await imported(read, {}, () => {});
  const controller = new AbortController();
  const result = client.callTool('go', {}, { signal: controller.signal });
  const [, response] = await once(server, 'request');
  controller.abort();
  await Promise.all([expect(result).rejects.toThrow(), once(response, 'close')]);
});

test('broken JSON with a long number in it stays text, and is read in linear time', async () => {
  const long = '12345678901234567890';
  for (const text of [`{"a":1,${long}:2}`, `[0${long}]`, `[${long},"${'\\"'.repeat(200_000)}`]) {
    const { call } = await imported(read, {}, replying(200, text));
    expect((await call()) === text, text.slice(0, 30)).toBe(true);
  }
});

test('credentials that the API repeats are not shown', async () => {
  const options = {
    headers: { authorization: 'Bearer a-long-secret-token' },
    query: { key: 'another/long/secret', v: '1' },
  };
  const refused = await imported(read, options, replying(401, 'Bad token a-long-secret-token'));
  expect(await refused.call()).toMatch(/Bad token \[hidden\]$/);
  const linked = await imported(read, options, (response, { url }) => response.end(JSON.stringify({ self: url })));
  expect(await linked.call()).toBe('{"self":"/things?key=&v=1"}');
});

test('a reply that echoes its request shows no credential, and keeps the other supplied values', async () => {
  const headers = { authorization: 'Bearer a/long/secret/token', 'x-tenant': 'a-long-tenant-name' };
  const echo = replying(200, String.raw`["a\/long\/secret\/token","another-long-secret","a-long-tenant-name"]`);
  const { call } = await imported(read, { headers, query: { api_key: 'another-long-secret' } }, echo);
  expect(await call()).toBe('["[hidden]","[hidden]","a-long-tenant-name"]');
});

test("a tool's `timeoutMs` replaces `limits.callMs`, and ends the request with a tool error", async () => {
  const options = (timeoutMs: number) => ({ limits: { callMs: 1 }, customize: () => ({ timeoutMs }) });
  const patient = await imported(write, options(60_000), (response) => setTimeout(() => response.end('done'), 30));
  expect(await patient.call()).toBe('done');
  const hasty = await imported(write, options(50), () => {});
  expect(await hasty.call()).toMatch(/^error: The API did not answer within 50 ms/);
});

const changesIn = (text: string) => JSON.parse(text.slice(text.indexOf('changed: ') + 9));

test('a link to the next page becomes arguments', async () => {
  const parameters = [
    { name: 'page', in: 'query', schema: { type: 'integer' } },
    { name: 'q', in: 'query' },
  ];
  const link = '</things?page=1>; rel="prev", </other/7?q=tea&page=3&key=secret>; rel="next"';
  const { call } = await imported(documentWith({ parameters }, { method: 'get' }), {}, replying(200, '[]', { link }));
  expect(changesIn(await call({ page: 2, q: 'tea' }))).toEqual({ page: 3 });
});

test('a cursor that the document does not declare goes in `nextPage`, which takes nothing else', async () => {
  const responses = { 200: { content: { 'application/json': { schema: { properties: { nextLink: {} } } } } } };
  const page = replying(200, '{"nextLink":"/things?$skiptoken=a%2Bb&admin=1"}');
  const { call, sent } = await imported(documentWith({ responses }, { method: 'get' }), {}, page);
  expect((await sent(changesIn(await call()))).url).toBe('/things?$skiptoken=a%2Bb');
  expect(await call({ nextPage: { admin: '1' } })).toMatch(/^error: "nextPage" cannot hold "admin"/);
});

test('a key in the link to the next page does not become an argument', async () => {
  const parameters = ['page', 'key'].map((name) => ({ name, in: 'query' }));
  const page = replying(200, '[]', { link: '</things?page=2&key=a-long-secret-key>; rel="next"' });
  const query = () => ({ key: 'a-long-secret-key' });
  const text = await (await imported(documentWith({ parameters }, { method: 'get' }), { query }, page)).call();
  expect(changesIn(text)).toMatchObject({ page: '2' });
  expect(text).not.toContain('secret');
});
