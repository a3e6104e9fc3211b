import { defineTool } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { expect, it } from 'vitest';
import { book, createDemoApp } from './demo-app.fixture.js';
import { accept, connectInProcess } from './index.js';

const info = { name: 'test', version: '1.0.0' };
const answers = { where: accept({ city: 'Oslo' }), stay: accept({ nights: 2 }) };

it('sends each round to the next instance, so that unshared keys show', async () => {
  const served: number[] = [];
  const instance = (n: number, stateKeys?: string[]) =>
    createApp({
      info,
      capabilities: [book],
      stateKeys,
      logger: { debug() {}, info() {}, warn() {}, error() {} },
      server: { use: [(_, next) => (served.push(n) ? next() : {})] },
    });
  const shared = await Promise.all([1, 2, 3].map((n) => instance(n, ['k'.repeat(32)])));
  expect(await connectInProcess(shared, { answers }).run(book)).toEqual({ city: 'Oslo', nights: 2 });
  expect(served).toEqual([1, 2, 3]);
  const apart = await Promise.all(['a', 'b'].map((letter, n) => instance(n, [letter.repeat(32)])));
  await expect(connectInProcess(apart, { answers }).run(book)).rejects.toMatchObject({ code: -32602 });
});

it('calls as a principal or through `auth`, and meets scopes either way', async () => {
  const whoami = defineTool({
    name: 'whoami',
    server: 'admin',
    scopes: ['read'],
    run: (_, call) => call.principal?.id,
  });
  const app = await createApp({
    info,
    capabilities: [whoami],
    servers: {
      store: { path: '/store' },
      admin: {
        path: '/admin',
        auth: ({ headers, url, context }) =>
          headers.authorization
            ? { id: `${headers.authorization}${url.search}${context}`, scopes: ['read'], claims: {} }
            : undefined,
      },
    },
  });
  const call = (options = {}) => connectInProcess(app, { server: 'admin', ...options }).callTool(whoami);
  await expect(call()).rejects.toMatchObject({ status: 401, challenge: expect.stringContaining('Bearer') });
  await expect(call({ principal: { id: 'ann' } })).rejects.toMatchObject({ status: 403 });
  expect((await call({ principal: { id: 'ann', scopes: ['read'] } })).content).toMatchObject([{ text: 'ann' }]);
  expect((await call({ token: 't', query: { q: '1' }, context: '!' })).content).toMatchObject([
    { text: 'Bearer t?q=1!' },
  ]);
  expect(() => connectInProcess(app)).toThrow('"store", "admin"');
  expect(() => connectInProcess(app, { server: 'shed' })).toThrow('"store", "admin"');
});

it('learns the headers of a tool that it has not listed', async () => {
  const { content } = await connectInProcess(await createDemoApp()).callTool('route', { region: ' Zürich' });
  expect(content).toEqual([{ type: 'text', text: ' Zürich' }]);
});

it('ends a subscription quietly when the app closes', async () => {
  const app = await createDemoApp();
  const subscription = await connectInProcess(app).listen({ toolsListChanged: true });
  await app.close();
  expect((await subscription.next()).done).toBe(true);
});

it("does not let a handler pass on another server's error", async () => {
  const upstream = connectInProcess(await createDemoApp());
  const relay = defineTool({ name: 'relay', run: () => upstream.run('private_name') });
  const app = await createApp({
    info,
    capabilities: [relay],
    logger: { debug() {}, info() {}, warn() {}, error() {} },
  });
  const error = await connectInProcess(app)
    .callTool(relay)
    .catch((thrown) => thrown);
  expect({ code: error.code, namesTheTool: error.message.includes('private_name') }).toEqual({
    code: -32603,
    namesTheTool: false,
  });
});

it('comes from loopback, or from the address that it is given', async () => {
  const app = await createApp({ info, server: { handlers: { address: ({ http }) => ({ address: http?.address }) } } });
  expect((await connectInProcess(app).request('address')).address).toBe('127.0.0.1');
  expect((await connectInProcess(app, { address: '192.0.2.1' }).request('address')).address).toBe('192.0.2.1');
});
