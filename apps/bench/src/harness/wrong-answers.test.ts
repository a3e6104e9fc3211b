import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { smallCalls } from '../loads/small-calls.js';
import { structured, toolCall } from '../loads/tool-call.js';
import { perform } from './perform.js';
import { pipeLoad } from './pipe-load.js';
import type { Contender } from './row.js';
import { startServer } from './server-process.js';
import { serverOf, type Transport } from './server-spec.js';
import { settings } from './settings.fixture.js';
import { wrk } from './wrk.js';

async function start(contender: Contender, transport: Transport) {
  const server = await startServer(serverOf(contender, transport), settings);
  onTestFinished(server.stop);
  return server;
}

const oneBadCallInFifty = {
  marker: structured,
  operation: (index: number) =>
    index % 50 === 49 ? toolCall('quote_0', { sku: 7 }, () => ({})) : smallCalls().operation(index),
};

test('a wrong value fails the check', async () => {
  const operation = toolCall('count_text', { text: 'four' }, () => ({ length: 5 }));
  await expect(perform(await start('floor', 'http'), operation, 0)).rejects.toThrow(/length: 5/);
});

test('a server that dies is reported, not waited for', async () => {
  const server = await start('floor', 'stdio');
  server.child.kill();
  await expect(perform(server, smallCalls().operation(0), 0)).rejects.toThrow('floor exited (SIGTERM)');
});

test('a tool error among good replies fails a stdio load', async () => {
  await expect(pipeLoad(await start('tmcp', 'stdio'), oneBadCallInFifty, 5)).rejects.toThrow(/error reply.*isError/);
});

test.skipIf(spawnSync('wrk').error)('a tool error under status 200 fails an HTTP load', async () => {
  const { url } = await start('tmcp', 'http');
  await expect(wrk(url as URL, oneBadCallInFifty, 1)).rejects.toThrow(/error replies under load, such as: 200/);
});
