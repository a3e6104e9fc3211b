import { expect, test } from 'vitest';
import { documentWith, imported, mockApi, replying, string } from '../api.fixture.js';

const read = documentWith({}, { method: 'get' });

test('credentials follow no redirect to another origin, which must be public or allowed', async () => {
  const storage = await mockApi(replying(200, '"stored"'));
  const moved = replying(302, '', { location: storage.url });
  const headers = { 'x-api-key': 'secret' };
  expect(await (await imported(read, { headers }, moved)).call()).toMatch(/address that is not allowed/);
  expect(await (await imported(read, { headers, allow: ['127.0.0.1'] }, moved)).call()).toBe('"stored"');
  expect(storage.requests.map((request) => request.headers['x-api-key'])).toEqual([undefined]);
});

test.each([
  { method: 'get', status: 301, location: '/moved', followed: '/moved?v=2&shop=tea&key=a%2Fb' },
  { method: 'post', status: 308, location: '/moved?page=2', followed: '/moved?page=2&v=2&shop=tea&key=a%2Fb' },
  { method: 'get', status: 302, location: '/moved?key=a/b&v=3', followed: '/moved?key=a/b&v=3&shop=tea' },
])('a redirect to $location keeps the supplied query', async ({ method, status, location, followed }) => {
  const api = await mockApi((response, { url }) =>
    response.writeHead(url === followed ? 200 : status, { location }).end(),
  );
  const parameters = ['shop', 'q'].map((name) => ({ name, in: 'query', schema: string }));
  const options = { baseUrl: `${api.url}?v=2`, query: { key: 'a/b' }, fixed: { shop: 'tea' } };
  const { call } = await imported(documentWith({ parameters }, { method }), options);
  await call({ q: 'green' });
  expect(api.requests.map(({ url }) => url)).toEqual(['/things?v=2&shop=tea&q=green&key=a%2Fb', followed]);
});

test('the supplied query goes neither to another origin, nor to where that leads back', async () => {
  const storage = await mockApi((response) => response.writeHead(302, { location: `${api.url}/admin` }).end());
  const api = await imported(read, { query: { key: 'secret' }, allow: ['127.0.0.1'] }, (response, { url }) =>
    response.writeHead(url.startsWith('/things') ? 302 : 200, { location: storage.url }).end(),
  );
  await api.call();
  expect({ api: api.requests.map(({ url }) => url), storage: storage.requests.map(({ url }) => url) }).toEqual({
    api: ['/things?key=secret', '/admin'],
    storage: ['/'],
  });
});
