import { definePlugin, definePrompt } from '@plinth-mcp/registry';
import { expect, test } from 'vitest';
import { auth, boot, start, tool } from '../app.fixture.js';

const twoServers = {
  capabilities: [
    tool('refund', { namespace: 'shop.admin.orders' }),
    tool('search', { namespace: 'shop.store' }),
    tool('moved', { namespace: 'shop.admin', server: 'store' }),
    tool('near_miss', { namespace: 'shop.administration' }),
    tool('homeless'),
  ],
  plugins: [
    definePlugin({
      name: 'reviews',
      capabilities: [tool('moderate', { namespace: 'shop.store' }), tool('review', { server: 'store' })],
    }),
  ],
  servers: {
    admin: { path: '/admin', namespaces: ['shop.admin'], hostsPlugins: true },
    store: { path: '/store', namespaces: ['shop.store'] },
  },
};

test('without `servers`, one named default serves everything at /mcp', async () => {
  const plugins = [definePlugin({ name: 'p', capabilities: [tool('b')] })];
  const { app, toolNames } = await start({ capabilities: [tool('a', { namespace: 'any' })], plugins });
  expect(app.servers.default?.path).toBe('/mcp');
  expect(await toolNames()).toEqual(['a', 'b']);
});

test('each capability is listed and run by exactly one server', async () => {
  const { toolNames, call } = await start(twoServers);
  expect(await toolNames({ server: 'admin' })).toEqual(['moderate', 'refund']);
  expect(await toolNames({ server: 'store' })).toEqual(['moved', 'review', 'search']);
  expect((await call('refund', {}, { server: 'admin' })).text).toBe('refund');
  for (const name of ['refund', 'near_miss', 'homeless', 'shop.store.search']) {
    expect((await call(name, {}, { server: 'store' })).error).toEqual({
      code: -32602,
      message: `Unknown tool "${name}"`,
    });
  }
});

test('the description says why each is where it is, and what is nowhere', async () => {
  const { servers, unassigned } = (await boot(twoServers)).app.describe();
  expect(servers.flatMap(({ capabilities }) => capabilities.map(({ name, reason }) => ({ name, ...reason })))).toEqual([
    { name: 'refund', how: 'prefix', by: 'shop.admin' },
    { name: 'moderate', how: 'plugin', by: 'reviews' },
    { name: 'search', how: 'prefix', by: 'shop.store' },
    { name: 'moved', how: 'explicit' },
    { name: 'review', how: 'plugin', by: 'reviews' },
  ]);
  expect(unassigned.map(({ name }) => name)).toEqual(['near_miss', 'homeless']);
});

test("without a host, a plugin's capability is unassigned even where a prefix covers it", async () => {
  const { app } = await boot({ ...twoServers, servers: { store: twoServers.servers.store } });
  expect(app.describe().unassigned).toContainEqual(
    expect.objectContaining({ name: 'moderate', fix: expect.stringContaining('`hostsPlugins`') }),
  );
});

test('a name may be used on each server, and by each kind', async () => {
  const { call } = await start({
    capabilities: [
      ...['a', 'b'].map((server) => tool('t', { server, run: () => server })),
      definePrompt({ name: 't', server: 'a', get: () => '' }),
    ],
    servers: { a: {}, b: { path: '/b' } },
  });
  expect((await call('t', {}, { server: 'a' })).text).toBe('a');
  expect((await call('t', {}, { server: 'b' })).text).toBe('b');
});

test('auth, guards, middleware, handlers and loaders of one server do not reach another', async () => {
  const { rpc, toolNames } = await start({
    capabilities: [tool('t', { server: 'b' })],
    servers: {
      a: {
        auth,
        guards: [() => false],
        use: [() => ({ hijacked: true })],
        handlers: { 'x/y': () => ({}) },
        loaders: [{ name: 'l', load: () => [tool('loaded')] }],
      },
      b: { path: '/b' },
    },
  });
  expect(await toolNames({ server: 'b' })).toEqual(['t']);
  expect((await rpc('x/y', {}, { server: 'b' })).status).toBe(404);
});
