import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { createListener } from '@plinth-mcp/transport/node';
import compression from 'compression';
import latestCompression from 'compression-latest';
import cors from 'cors';
import express from 'express';
import Fastify from 'fastify';
import helmet from 'helmet';
import morgan from 'morgan';
import serverless from 'serverless-http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createTestApp } from './app.fixture.js';
import { listenOn } from './hosts.fixture.js';
import { open, post } from './http.fixture.js';
import { call, followed, headersOf, type Loose, listen, request } from './messages.fixture.js';
import { expectError, until } from './serve.fixture.js';

const { app } = await createTestApp();
const listener = createListener(app);

describe.each([
  ['1.7.5', compression],
  ['at its latest', latestCompression],
])("behind Express's usual middleware, with compression %s", (_, compress) => {
  const changes = { headers: { 'accept-encoding': 'gzip' } };

  async function start() {
    const logged: string[] = [];
    const log = morgan(':status', { stream: { write: (line) => logged.push(line.trim()) } });
    const { url, close } = await listenOn(express().use(log, helmet(), cors(), compress(), express.json(), listener));
    onTestFinished(close);
    return { url, logged };
  }

  test('replies and errors keep their headers, beside those of the middleware', async () => {
    const { url, logged } = await start();
    const headers = { 'content-type': 'application/json', 'x-content-type-options': 'nosniff' };
    expect(await post(url, call('ping'), changes)).toMatchObject({ text: 'pong', headers });
    expectError(await post(url, request('no/such'), changes), 404, -32601);
    await until(() => expect(logged).toEqual(['200', '404']));
  });

  test.each([call('fill', { bytes: 500_000 }), request('tools/list')])(
    'a large $method is compressed',
    async (message) => {
      const { url } = await start();
      const compressed = await buffer(await open(url, message, changes).response);
      expect(`${gunzipSync(compressed)}`).toBe((await post(url, message)).body);
    },
  );

  test('events arrive as they happen', async () => {
    const { url } = await start();
    expect((await post(url, followed('report', { steps: 3, bytes: 2000 }), changes)).messages).toHaveLength(4);
    const stream = (await open(url, listen(), changes).response)[Symbol.asyncIterator]();
    expect(`${(await stream.next()).value}`).toContain('acknowledged');
    app.servers.default.publish({ uri: 'docs://pages/home' });
    expect(`${(await stream.next()).value}`).toContain('resources/updated');
  });
});

const throughServerless = (host: Loose) => async (message: Loose) =>
  serverless(host)(
    {
      httpMethod: 'POST',
      path: '/mcp',
      headers: { host: 'localhost', ...headersOf(message) },
      body: JSON.stringify(message),
      requestContext: { identity: {} },
    },
    {},
  );

const fastify = Fastify().all('/mcp', ({ raw, body }, reply) => listener(raw, reply.hijack().raw, { body }));

describe.each([
  ['serverless-http', throughServerless(listener)],
  ['serverless-http and Express', throughServerless(express().use(compression(), express.json(), listener))],
  [
    "Fastify's inject",
    (body: Loose) => fastify.inject({ method: 'POST', url: '/mcp', headers: headersOf(body), body }),
  ],
])('%s, which only imitates a connection', (_, invoke) => {
  test.each([
    { what: 'an async tool', message: call('wait', { ms: 5 }), type: 'application/json', body: /^\{.*waited 5/ },
    {
      what: 'progress',
      message: followed('report', { steps: 2 }),
      type: 'text/event-stream',
      body: /^(data: .*\n\n){3}$/,
    },
    { what: 'a stored list', message: request('tools/list'), type: 'application/json', body: /^\{.*"ping".*\}$/ },
    { what: 'a large result', message: call('fill', { bytes: 99_000 }), type: 'application/json', body: /"x{99000}"/ },
  ])('serves $what', async ({ message, type, body }) => {
    const reply: Loose = await invoke(message);
    expect(reply).toMatchObject({ statusCode: 200, headers: { 'content-type': type } });
    expect(reply.body).toMatch(body);
  });
});
