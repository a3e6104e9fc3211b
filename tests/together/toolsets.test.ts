import { allowlist, rateLimit } from '@plinth-mcp/access';
import type { Client } from '@plinth-mcp/client';
import { defineResourceTemplate, defineTool } from '@plinth-mcp/registry';
import { createSecret, type InstalledApp, remoteApps } from '@plinth-mcp/remote';
import { background, tasks } from '@plinth-mcp/tasks';
import { defineToolset, toolsets } from '@plinth-mcp/toolsets';
import { forViewsOnly, ui } from '@plinth-mcp/ui';
import { expect, test } from 'vitest';
import { namesOf, site } from './site.fixture.js';

const report = (name: string, scopes?: string[]) =>
  defineTool({ name, description: 'A report', annotations: { readOnlyHint: true }, scopes, run: () => ({ name }) });
const [sales, wages, tax] = [report('sales'), report('wages'), report('tax', ['tax'])];

const through = (client: Client, name: string) => client.run('call_read_only_tool', { name });
const search = async (client: Client, query: string) =>
  namesOf(((await client.run('search_tools', { query })) as { tools: { name: string }[] }).tools);

test('a caller finds and calls what its allowlist names, and one with no tools gets nothing', async () => {
  const lists = new Map([
    ['ann', { tools: ['sales'] }],
    ['bob', { tools: [] }],
  ]);
  const { as } = await site([sales, wages], { guards: [allowlist(({ id }) => lists.get(id))], use: [toolsets()] });
  expect(await search(as('ann'), 'report')).toEqual(['sales']);
  expect(await as('ann').run('list_toolsets')).toMatchObject({ toolsets: [{ tools: 1 }] });
  expect(await through(as('ann'), 'sales')).toEqual({ name: 'sales' });
  await expect(through(as('ann'), 'wages')).rejects.toThrow('Unknown tool');
  expect({ bob: await as('bob').listTools(), eve: await as('eve').listTools() }).toEqual({ bob: [], eve: [] });
});

test("an inner call meets the tool's own scopes, limit and audit", async () => {
  const use = [rateLimit({ per: 'principal', only: [sales], limit: 1 }), toolsets()];
  const { as, audited } = await site([sales, tax], { use });
  await expect(through(as('ann'), 'tax')).rejects.toMatchObject({ status: 403, data: { requiredScopes: ['tax'] } });
  await through(as('ann'), 'sales');
  await expect(through(as('ann'), 'sales')).rejects.toMatchObject({ status: 429 });
  await expect(as('ann').run('sales')).rejects.toMatchObject({ status: 429 });
  expect((await audited()).filter((line) => /tax|sales/.test(line))).toEqual([
    'ann call_read_only_tool tax refused',
    'ann call_read_only_tool sales complete',
    'ann call_read_only_tool sales refused',
    'ann sales refused',
  ]);
});

test('a general limit counts a call through call_read_only_tool once', async () => {
  const { as } = await site([sales], { use: [rateLimit({ per: 'principal', limit: 1 }), toolsets()] });
  expect(await through(as('ann'), 'sales')).toEqual({ name: 'sales' });
  await expect(through(as('ann'), 'sales')).rejects.toMatchObject({ status: 429 });
});

const write = (client: Client, name: string) => client.run('call_write_tool', { name });
const refund = defineTool({ name: 'refund', run: () => ({ refunded: true }) });

test("a write through the gateway meets the tool's own allowlist, limit and audit", async () => {
  const use = [rateLimit({ per: 'principal', only: [refund], limit: 1 }), toolsets({ writes: true })];
  const guards = [allowlist(({ id }) => ({ tools: id === 'ann' ? ['refund'] : ['sales'] }))];
  const { as, audited } = await site([refund, sales], { use, guards });
  expect(await write(as('ann'), 'refund')).toEqual({ refunded: true });
  await expect(write(as('ann'), 'refund')).rejects.toMatchObject({ status: 429 });
  await expect(write(as('bob'), 'refund')).rejects.toThrow('Unknown tool');
  expect((await audited()).filter((line) => line.includes('refund'))).toEqual([
    'ann call_write_tool refund complete',
    'ann call_write_tool refund refused',
    expect.stringMatching(/^bob call_write_tool refund (?!complete)/),
  ]);
});

test('a background tool gives its result through the gateway', async () => {
  const job = defineTool({ name: 'job', traits: [background()], run: () => ({ done: true }) });
  const { as } = await site([job], { use: [tasks(), toolsets({ writes: true })] });
  expect(await write(as('ann'), 'job')).toEqual({ done: true });
});

test('a model can neither find nor call a tool that is for views only', async () => {
  const nextPage = defineTool({ name: 'next_page', description: 'A report', traits: [forViewsOnly()], run() {} });
  const { as } = await site([nextPage, sales], { use: [ui(), toolsets({ writes: true })] });
  expect(await search(as('ann'), 'next_page report')).toEqual(['sales']);
  expect(await search(as('ann'), 'next_page')).toEqual([]);
  await expect(write(as('ann'), 'next_page')).rejects.toThrow('Unknown tool');
});

function installable() {
  const apps: InstalledApp[] = [];
  let reload = async () => {};
  const loader = remoteApps({
    source: () => apps,
    traits: ({ manifest }) => [defineToolset({ name: manifest.name })],
    watch(listener) {
      reload = listener;
      return () => {};
    },
  });
  function install(name: string, members: object, tenant?: string) {
    apps.push({ secret: createSecret(), tenant, manifest: { name, url: 'https://app.invalid/', ...members } });
    return reload();
  }
  return { loader, install };
}

test("another tenant's app shows in no search, set or subscription", async () => {
  const { loader, install } = installable();
  const { as } = await site([], { loaders: [loader], subscriptions: true, use: [toolsets()] });
  const [north, south] = [as('ann', { tenant: 'north' }), as('ann', { tenant: 'south' })];
  const filter = { toolsListChanged: true, promptsListChanged: true };
  const streams = [await north.listen(filter), await south.listen(filter)];
  await install('crm', { tools: [{ name: 'leads', annotations: { readOnlyHint: true } }] }, 'north');
  await install('mail', { prompts: [{ name: 'draft' }] });

  const firsts = await Promise.all(streams.map((stream) => stream[Symbol.asyncIterator]().next()));
  expect(firsts.map(({ value }) => JSON.stringify(value))).toEqual([
    expect.stringContaining('tools'),
    expect.stringContaining('prompts'),
  ]);
  const [name = ''] = await search(north, 'leads');
  expect(name).toMatch(/^crm_\w+__leads$/);
  expect(await search(south, name)).toEqual([]);
  expect(await south.run('list_toolsets')).toEqual({ toolsets: [] });
  await expect(through(south, name)).rejects.toThrow('Unknown tool');
  await Promise.all([north.close(), south.close()]);
});

test("a host's catch-all template puts no app out of service", async () => {
  const { loader, install } = installable();
  const any = defineResourceTemplate({ name: 'any', uriTemplate: '{scheme}://{+rest}', read: () => 'the host' });
  const { as } = await site([any], { loaders: [loader] });
  await install('crm', { resources: [{ name: 'leads', path: 'leads' }] });
  expect(namesOf(await as('ann').listResources())).toEqual(['crm__leads']);
  expect(JSON.stringify(await as('ann').readResource('notes://leads'))).toContain('the host');
});
