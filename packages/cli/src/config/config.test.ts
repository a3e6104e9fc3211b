// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations write their variables this way
import { connectHttp } from '@plinth-mcp/client';
import { defineTool } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { createListener } from '@plinth-mcp/transport/node';
import { expect, onTestFinished, test } from 'vitest';
import { listen, moduleWith, plinth, project, start } from '../plinth.fixture.js';
import { prefixesFor } from './prefixes.js';
import { readEntry } from './server-entries.js';

test('serves the servers of a file that VS Code saved as one endpoint, and says which it skips', async () => {
  const key = defineTool({ name: 'key', run: (_, { http }) => http?.headers['x-key'] });
  const remote = await listen(
    createListener(await createApp({ info: { name: 'r', version: '1' }, capabilities: [key] })),
  );
  const config = `\ufeff{
    // Mine
    "servers": {
      "Café files": { "command": "node", "args": ["server.mjs"], "env": { "LEVEL": 2 }, "disabledTools": ["ping"] },
      "crm": { "type": "http", "url": "${remote.url}/mcp", "headers": { "X-Key": "\${input:crm-key}" } },
      "later": { "url": "\${env:UNSET}" },
    },
  }`;
  const folder = project({
    '.env': 'CRM_KEY=secret',
    '.vscode/mcp.json': config.replaceAll('\n', '\r\n'),
    'server.mjs': moduleWith(`
      import { serveStdio } from '@plinth-mcp/transport/stdio';
      const show = defineTool({ name: 'show', run: () => ({ level: process.env.LEVEL, key: process.env.CRM_KEY }) });
      serveStdio((await make({ capabilities: [ping, show] })).servers.default);`),
  });
  const { next } = start(['dev', '.vscode/mcp.json'], folder);
  await next('stderr', /Skipped later: .*Set UNSET/);
  const client = connectHttp(await next('stderr', /http:\S+/));
  onTestFinished(() => client.close());
  const names = async () => (await client.listTools()).map(({ name }) => name).sort();
  await expect.poll(names).toEqual(['Cafe_files__show', 'crm__key']);
  expect(await client.run('crm__key')).toBe('secret');
  expect(await client.run('Cafe_files__show')).toEqual({ level: '2' });
});

test('a server that cannot start is reported once, in a line', async () => {
  const folder = project({ 'mcp.json': '{"mcpServers": {"gone": {"command": "./missing"}}}' });
  const { stdout, stderr } = await plinth(['inspect', 'mcp.json'], folder);
  expect(stdout).toMatch(/loaders +gone \(failed: .*could not be started/);
  expect(stderr).toMatch(/^error .*gone.*\n +The server .* could not be started.*\n$/);
});

test('--check fails for a server that is down or lacks a variable, and not for one that is disabled', async () => {
  const off = { command: './missing', disabled: true };
  const folder = project({
    'broken.json': JSON.stringify({ mcpServers: { gone: { command: './missing' }, unset: { url: '${UNSET}' }, off } }),
    'off.json': JSON.stringify({ mcpServers: { off } }),
  });
  const check = (file: string) => plinth(['inspect', file, '--check'], folder);
  const [broken, disabled] = await Promise.all([check('broken.json'), check('off.json')]);
  expect({ broken, disabled }).toMatchObject({
    broken: { stderr: expect.stringContaining('Could not load: gone. Wrongly configured: unset.'), code: 1 },
    disabled: { stdout: expect.stringContaining('off: It is disabled.'), code: 0 },
  });
});

test('broken JSON is reported with its line and column', async () => {
  const folder = project({ 'mcp.json': '{\r\n  "mcpServers": {\r\n    "a": {} "b": {}\r\n  }\r\n}' });
  const ended = await plinth(['inspect', 'mcp.json'], folder);
  expect(ended).toMatchObject({ stderr: expect.stringContaining('mcp.json, line 3, column 13'), code: 2 });
});

const context = { env: { KEY: '${OTHER}', EMPTY: '' }, workspace: '/project' };

test.each([
  { entry: { command: 'npx -y "my server"', args: null }, read: { command: 'npx', args: ['-y', 'my server'] } },
  { entry: { command: 'my tool', args: [8080, '${workspaceFolder}/a'] }, read: { args: ['8080', '/project/a'] } },
  { entry: { command: 'a', cwd: 'sub', env: { A: '${KEY}' } }, read: { cwd: '/project/sub', env: { A: '${OTHER}' } } },
  { entry: { serverUrl: '${EMPTY:-http://localhost/mcp}', autoApprove: [] }, read: { url: 'http://localhost/mcp' } },
])('reads $entry', ({ entry, read }) => {
  expect(readEntry(entry, context)).toMatchObject(read);
});

test.each([
  { entry: { command: 'a', disabled: 'yes' }, reason: 'disabled: ' },
  { entry: { command: 'a', args: '-y b' }, reason: 'args: ' },
  { entry: { command: '${constructor}' }, reason: 'Set constructor' },
  { entry: { command: 'a', url: 'http://localhost' }, reason: 'either' },
  { entry: 'npx', reason: 'expected object' },
])('refuses $entry', ({ entry, reason }) => {
  expect(() => readEntry(entry, context)).toThrow(reason);
});

test('any names get different portable prefixes, whatever their order', () => {
  let seed = 1;
  const pick = <T>(all: readonly T[]) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return all[seed % all.length];
  };
  const parts = ['a', 'A', '_', ' ', '.', 'é', '日本', '2', '@x/', 'server', ''];
  const names = [...new Set(Array.from({ length: 500 }, () => [pick(parts), pick(parts), pick(parts)].join('')))];
  const prefixes = prefixesFor(names);
  expect(new Set([...prefixes.values()].filter((prefix) => /^[\w-]+__$/.test(prefix))).size).toBe(names.length);
  expect(prefixesFor(names.toReversed())).toEqual(prefixes);
});
