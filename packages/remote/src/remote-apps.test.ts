import { defineResourceTemplate, defineTool, defineTrait } from '@plinth-mcp/registry';
import type { Extension } from '@plinth-mcp/server';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appServer, host, installed, saying, secret } from './host.fixture.js';
import { checkApp, createSecret, type InstalledApp } from './index.js';

const cyclic: Record<string, unknown> = {};
cyclic.self = cyclic;

test.each<[InstalledApp, RegExp]>([
  [{ secret, manifest: '{"name":' }, /expected JSON, but it breaks at line 1, column \d/],
  [{ secret, manifest: '{\n  "name": crm\n}' }, /expected JSON, but it breaks at line 2, column 11/],
  [{ secret, manifest: '['.repeat(100_000) }, /expected JSON, nested at most/],
  [{ secret, manifest: cyclic }, /expected JSON/],
  [{ secret, manifest: undefined }, /manifest: .*expected object/],
  [{ ...installed('bad'), secret: `${secret}!` }, /^secret: expected/],
  [installed('bad', { description: 'x'.repeat(300_000) }), /limits.manifestBytes/],
  [installed('good__go'), /^name: /],
  [installed('bad', { url: 'file:///etc/hosts' }), /^url: /],
  [installed('bad', { tenant: 'acme' }, 'globex'), /another tenant/],
  [installed('bad', { tools: [{ name: 'go', scope: ['a'] }] }), /tools\[0\]: .*"scope"/],
  [installed('bad', { tools: [{ name: 'go', scopes: ['a b'] }] }), /invalid `scopes`/],
  [installed('bad', { tools: [{ name: 'go' }, { name: 'go' }] }), /"go" is used twice/],
  [installed('bad', { resources: [{ name: 'up', path: 'a/../../good/b' }] }), /resources\[0\].path/],
  [installed('bad', { resources: [{ name: 'odd', path: '{a}{b}' }] }), /ambiguous/],
])('a bad app fails the check, is reported once, and leaves the others working (%#)', async (bad, problem) => {
  const { problems } = checkApp(bad);
  expect(problems).toEqual([expect.stringMatching(problem)]);
  const { names, loader, logs, server } = await host([bad, installed('good')]);
  await server.reload();
  expect(await names()).toEqual(['good__go']);
  expect(loader.refused()).toMatchObject([{ index: 0, problems }]);
  expect(logs).toEqual([expect.stringContaining('not served')]);
  expect(logs.join()).not.toContain(secret.slice(6));
});

test('any JSON in any member gives a verdict, never an exception', () => {
  const member = fc.constantFrom('name', 'inputSchema', 'outputSchema', 'annotations', 'scopes');
  const keyword = fc.constantFrom('$ref', 'pattern', 'patternProperties', 'properties', 'format', 'type', 'allOf');
  const value = fc.oneof(fc.jsonValue(), fc.dictionary(keyword, fc.jsonValue({ maxDepth: 2 })));
  const judged = fc.property(member, value, (key, json) => {
    const { app, problems } = checkApp(installed('app', { tools: [{ name: 'go', [key]: json }] }));
    expect(app?.id ?? problems?.[0]).toBeTypeOf('string');
  });
  fc.assert(judged, { seed: 1, numRuns: 200 });
});

test('a manifest saved as text with a byte order mark is the same manifest', () => {
  const { manifest } = installed('app');
  const saved = `\ufeff${JSON.stringify(manifest, null, 2).replaceAll('\n', '\r\n')}`;
  expect(checkApp({ secret: `${secret}\n`, manifest: saved }).app).toMatchObject({ manifest, prefix: 'app__' });
});

test("an app takes neither the host's names and URIs nor another app's", async () => {
  const capabilities = [
    defineTool({ name: 'named__go', run: () => 'host' }),
    defineResourceTemplate({ name: 'page', uriTemplate: 'remote-app://docs{+rest}', read: () => 'host' }),
  ];
  const resources = [{ name: 'intro', path: 'intro' }];
  const apps = [
    installed('named'),
    installed('docs', { resources }),
    installed('good', { resources }),
    installed('good'),
  ];
  const { call, client, loader, server } = await host(apps, { capabilities });
  await server.reload();
  expect(loader.refused().map(({ index, problems }) => `${index} ${problems}`)).toEqual([
    expect.stringMatching(/^0 tool "named__go" has the name/),
    expect.stringMatching(/^1 resources: the host's/),
    expect.stringMatching(/^3 name: another app/),
  ]);
  expect(await call('named__go')).toBe('host');
  expect((await client.readResource('remote-app://docs/intro')).contents).toMatchObject([{ text: 'host' }]);
  expect(await client.listResources()).toMatchObject([{ uri: 'remote-app://good/intro' }]);
});

test('two tenants install apps of one name, and each reaches only its own', async () => {
  const [first, second] = await Promise.all([appServer(saying('first')), appServer(saying('second'))]);
  const apps = [installed('crm', { url: first.url }, 'acme'), installed('crm', { url: second.url, tenant: 'globex' })];
  const { as, call, names } = await host(apps);
  const [acme, globex] = apps.map((app) => `${checkApp(app).app?.prefix}go`) as [string, string];
  expect(await Promise.all([as('acme'), as('globex'), as()].map(names))).toEqual([[acme], [globex], []]);
  expect({ acme: await call(acme, {}, as('acme')), globex: await call(globex, {}, as('globex')) }).toEqual({
    acme: 'first',
    globex: 'second',
  });
  await expect(call(globex, {}, as('acme'))).rejects.toThrow('Unknown tool');
});

test('installing and removing notify listeners; an unchanged manifest is kept and notifies no one', async () => {
  const apps = [installed('one')];
  let changed = async () => {};
  const { client, names, server } = await host(apps, {
    server: { subscriptions: true },
    watch(listener) {
      changed = listener;
      return () => {};
    },
  });
  const subscription = await client.listen({ toolsListChanged: true, promptsListChanged: true });
  const events = subscription[Symbol.asyncIterator]();
  const before = server.served()[0]?.definition;

  apps[0] = { secret, manifest: Object.fromEntries(Object.entries(installed('one').manifest as object).reverse()) };
  await changed();
  expect(server.served()[0]?.definition).toBe(before);
  apps[0] = { ...installed('one'), secret: createSecret() };
  apps.push(installed('hidden', {}, 'acme'), installed('two', { tools: [], prompts: [{ name: 'hello' }] }));
  await changed();
  expect((await events.next()).value.method).toBe('notifications/prompts/list_changed');
  apps.shift();
  await changed();
  expect((await events.next()).value.method).toBe('notifications/tools/list_changed');
  expect(await names()).toEqual([]);
});

const checking = (check: (count: number) => boolean): Extension => ({
  name: 'rule',
  attach: () => ({ check: (all) => (check(all.length) ? [] : [{ code: 'x', culprit: 'x', message: 'x', fix: 'x' }]) }),
});

test('one clash among many apps costs few checks', async () => {
  let checks = 0;
  const apps = Array.from({ length: 256 }, (_, n) => installed(`app-${n}`));
  const capabilities = [defineTool({ name: 'app-77__go', run: () => 'host' })];
  const { loader } = await host(apps, { capabilities, server: { use: [checking(() => ++checks > 0)] } });
  expect(loader.refused()).toMatchObject([{ name: 'app-77' }]);
  expect(checks).toBeLessThan(25);
});

test('a rule that apps break only together costs the later ones', async () => {
  const apps = ['a', 'b', 'c', 'd'].map((name) => installed(name));
  const { names } = await host(apps, { server: { use: [checking((count) => count <= 3)] } });
  expect(await names()).toEqual(['a__go', 'b__go', 'c__go']);
});

test("an app's tools get the traits that the host chooses", async () => {
  const Origin = defineTrait<string>();
  const { server } = await host([installed('crm')], { traits: ({ id }) => [Origin.create(id)] });
  expect(server.served().map(({ definition }) => Origin.read(definition))).toEqual(['crm']);
});

test('a tool that is copied from a real server is served, with its long name and description', async () => {
  const tool = { name: 'add_comment_to_pending_pull_request.review', description: 'x'.repeat(20_000) };
  const { client } = await host([installed('app', { tools: [{ ...tool, _meta: { a: 1 }, icons: [] }] })]);
  expect(await client.listTools()).toEqual([{ ...tool, name: `app__${tool.name}`, inputSchema: expect.anything() }]);
});
