import { defineTool, type Trait } from '@plinth-mcp/registry';
import { toolsets } from '@plinth-mcp/toolsets';
import { defineView, forViewsOnly, showsIn, ui } from '@plinth-mcp/ui';
import { expect, test } from 'vitest';
import { namesOf, site } from './site.fixture.js';

const chart = defineView({ name: 'chart', uri: 'ui://chart', html: '<p>Sales' });
const tool = (name: string, trait: Trait) =>
  defineTool({ name, traits: [trait], annotations: { readOnlyHint: true }, run: () => 'ok' });
const capabilities = [
  chart,
  tool('sales_chart', showsIn(chart)),
  tool('sales_page', forViewsOnly()),
  tool('sales_zoom', showsIn(chart, { visibility: ['app'] })),
];
const plain = { principal: { id: 'ann', scopes: [], claims: {} } };
const withViews = { ...plain, exchange: { capabilities: { extensions: { 'io.modelcontextprotocol/ui': {} } } } };

test('tools for views are listed only to a client with views, in whatever order clients ask', async () => {
  const { server } = await site(capabilities, { use: [ui()], cache: { ttlMs: 1000, scope: 'public' } });
  const all = ['sales_chart', 'sales_page', 'sales_zoom'];
  for (const client of [withViews, plain, withViews, plain]) {
    const { tools, cacheScope } = await server.dispatch('tools/list', {}, client);
    expect({ names: namesOf(tools as { name: string }[]), cacheScope }).toEqual({
      names: client === plain ? ['sales_chart'] : all,
      cacheScope: 'private',
    });
  }
  expect(await server.dispatch('tools/call', { name: 'sales_page' }, plain)).toMatchObject({
    content: [{ text: 'ok' }],
  });
});

test.each([plain, withViews])('a model neither finds nor calls them through toolsets', async (client) => {
  const { server } = await site(capabilities, { use: [toolsets(), ui()] });
  const call = (name: string, args: object) => server.dispatch('tools/call', { name, arguments: args }, client);
  expect(await call('search_tools', { query: 'sales' })).toMatchObject({
    structuredContent: { tools: [{ name: 'sales_chart' }] },
  });
  const called = await call('call_read_only_tool', { name: 'sales_page' }).catch((error) => error.message);
  expect(JSON.stringify(called)).toContain('Unknown tool');
});
