import { type Capability, defineResource, defineTool, type Trait } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { expect, test } from 'vitest';
import { defineView, forViewsOnly, showsIn, ui } from './index.js';

const info = { name: 'test', version: '1.0.0' };
const view = (settings = {}) => defineView({ name: 'chart', uri: 'ui://chart', html: '<p>Hi', ...settings });
const tool = (name: string, trait: Trait, settings = {}) =>
  defineTool({ name, traits: [trait], run: () => 'ok', ...settings });
const exchange = { capabilities: { extensions: { 'io.modelcontextprotocol/ui': {} } } };
const boot = (...capabilities: Capability[]) => createApp({ info, capabilities, server: { use: [ui()] } });

test('a view is read with its type and its security settings, which the list repeats', async () => {
  const csp = { connectDomains: ['wss://*.example.com:8443'] };
  const { servers } = await boot(
    view({ csp, permissions: ['camera'], prefersBorder: true, html: async () => '<p>Hi' }),
  );
  const expected = {
    uri: 'ui://chart',
    mimeType: 'text/html;profile=mcp-app',
    _meta: { ui: { csp, permissions: { camera: {} }, prefersBorder: true } },
  };
  const read = await servers.default.dispatch('resources/read', { uri: 'ui://chart' });
  expect(read.contents).toEqual([{ ...expected, text: '<p>Hi' }]);
  expect((await servers.default.dispatch('resources/list')).resources).toEqual([{ ...expected, name: 'chart' }]);
});

test('tools carry their links beside their own _meta, and discovery names the extension', async () => {
  const chart = view();
  const { servers } = await boot(
    chart,
    tool('a', showsIn(chart), { _meta: { 'com.example/owner': 'sales' } }),
    tool('b', showsIn('ui://chart', { visibility: ['model'] })),
    tool('c', forViewsOnly()),
  );
  const { tools } = await servers.default.dispatch('tools/list', {}, { exchange });
  expect((tools as { _meta: unknown }[]).map(({ _meta }) => _meta)).toEqual([
    { 'com.example/owner': 'sales', ui: { resourceUri: 'ui://chart' } },
    { ui: { resourceUri: 'ui://chart', visibility: ['model'] } },
    { ui: { visibility: ['app'] } },
  ]);
  const { capabilities } = await servers.default.dispatch('server/discover');
  expect(capabilities).toHaveProperty('extensions', {
    'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] },
  });
});

test.each([
  ['nothing', []],
  ['a resource that is no view', [defineResource({ name: 'text', uri: 'ui://chart', read: () => 'text' })]],
])('a link to %s fails at boot', async (_, others) => {
  await expect(boot(tool('report', showsIn('ui://chart')), ...others)).rejects.toThrow(
    '[missing-view] tool "report" shows in ui://chart, which is not a view of the server "default"',
  );
});

test("a link to another server's view fails at boot", async () => {
  const chart = view({ server: 'a' });
  const app = createApp({
    info,
    capabilities: [chart, tool('report', showsIn(chart), { server: 'b' })],
    servers: { a: { path: '/a', use: [ui()] }, b: { path: '/b', use: [ui()] } },
  });
  await expect(app).rejects.toThrow('which is not a view of the server "b"');
});

test.each([
  [{ uri: 'https://example.com/chart' }, 'Start it with ui://'],
  [{ csp: { resourceDomains: ["https://example.com; script-src 'unsafe-eval'"] } }, 'List origins'],
  [{ csp: { connectDomains: ['*'] } }, 'has "*" in its `csp`'],
])('a view with %j fails at boot', async (settings, message) => {
  await expect(boot(view(settings))).rejects.toThrow(message);
});

test('a view on a server without the extension fails at boot', async () => {
  await expect(createApp({ info, capabilities: [view()] })).rejects.toThrow('needs the extension "ui"');
});
