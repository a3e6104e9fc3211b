import { realpath } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { accept, connectHttp } from '@plinth-mcp/client';
import { type ProxyOptions, proxy } from '@plinth-mcp/proxy';
import { createApp } from '@plinth-mcp/server';
import { serveHttp } from '@plinth-mcp/transport/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen, newFolder, program } from './programs.js';

const { resolve } = createRequire(import.meta.url);
const EVERYTHING = resolve('@modelcontextprotocol/server-everything/dist/index.js');
const FILESYSTEM = resolve('@modelcontextprotocol/server-filesystem/dist/index.js');
const byName = <T extends { name: string }>(all: T[]) => Object.fromEntries(all.map((one) => [one.name, one]));

async function through(options: Omit<ProxyOptions, 'name'> & ({ url: string } | { command: string; args: string[] })) {
  const complaints: unknown[] = [];
  const complain = (...record: unknown[]) => void complaints.push(record);
  const app = await createApp({
    info: { name: 'gateway', version: '1.0.0' },
    logger: { debug() {}, info() {}, warn: complain, error: complain },
    server: { loaders: [proxy({ name: 'up', prefix: '', bootMs: 50_000, ...options } as ProxyOptions)] },
  });
  const http = await serveHttp(app, { port: 0 });
  const client = connectHttp(http.url);
  onTestFinished(async () => {
    await client.close();
    await http.close();
  });
  return { client, complaints };
}

async function directly(args: string[], capabilities = {}): Promise<Client> {
  const client = new Client({ name: 'direct', version: '1.0.0' }, { capabilities });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  onTestFinished(() => client.close());
  return client;
}

async function everythingOverHttp(transport: 'streamableHttp' | 'sse'): Promise<string> {
  const origin = await listen((PORT) => program(process.execPath, [EVERYTHING, transport], { PORT }));
  return `${origin}/${transport === 'sse' ? 'sse' : 'mcp'}`;
}

test("the filesystem server works, and a caller's roots do not widen its folders", async () => {
  const folder = await realpath(newFolder());
  const args = [FILESYSTEM, folder];
  const [{ client, complaints }, direct] = await Promise.all([
    through({ command: process.execPath, args }),
    directly(args),
  ]);
  const listed = (await direct.listTools()).tools.map(({ execution: _, ...tool }) => tool);
  expect(byName(await client.listTools())).toEqual(byName(listed));

  const path = join(folder, 'note.txt');
  await client.run('write_file', { path, content: 'Grüße' });
  const answers = { roots: { roots: [{ uri: pathToFileURL(tmpdir()).href }] } };
  for (const [name, sent] of [
    ['read_text_file', { path }],
    ['read_media_file', { path }],
    ['directory_tree', { path: folder }],
    ['edit_file', { path, edits: [{ oldText: 'ß', newText: 'ss' }], dryRun: true }],
    ['list_allowed_directories', {}],
    ['list_directory', { path: tmpdir() }],
    ['read_text_file', { path: 1 }],
  ] as const) {
    const { content, structuredContent, isError } = await client.callTool(name, sent, { answers });
    expect({ content, structuredContent, isError }).toEqual(await direct.callTool({ name, arguments: sent }));
  }
  expect(complaints).toEqual([]);
});

test.for(['stdio', 'streamableHttp', 'sse'] as const)('the everything server works over %s', async (transport) => {
  const address =
    transport === 'stdio'
      ? { command: process.execPath, args: [EVERYTHING] }
      : { url: await everythingOverHttp(transport) };
  const [{ client, complaints }, direct] = await Promise.all([
    through(address),
    directly([EVERYTHING], { elicitation: { form: {}, url: {} }, sampling: {} }),
  ]);
  const listed = (await direct.listTools()).tools.map(({ execution: _, ...tool }) => tool);
  await vi.waitFor(async () => expect(byName(await client.listTools())).toEqual(byName(listed)), 10_000);
  expect(Object.keys(byName(await client.listPrompts())).sort()).toEqual(
    Object.keys(byName((await direct.listPrompts()).prompts)).sort(),
  );
  const { resources } = await direct.listResources();
  expect(await client.listResources()).toEqual(
    expect.arrayContaining(resources.map((one) => ({ ...one, name: expect.any(String) }))),
  );

  for (const [name, sent] of [
    ['echo', { message: 'Grüße' }],
    ['get-tiny-image', {}],
    ['get-structured-content', { location: 'Chicago' }],
    ['get-annotated-message', { messageType: 'error', includeImage: true }],
  ] as const) {
    const { content, structuredContent } = await client.callTool(name, sent);
    expect({ content, structuredContent }).toEqual(await direct.callTool({ name, arguments: sent }));
  }
  const prompt = { name: 'args-prompt', arguments: { city: 'Oslo' } };
  expect(await client.getPrompt(prompt.name, prompt.arguments)).toMatchObject(await direct.getPrompt(prompt));
  const completing = {
    ref: { type: 'ref/prompt', name: 'completable-prompt' },
    argument: { name: 'department', value: 'S' },
  } as const;
  expect(await client.complete(completing)).toEqual((await direct.complete(completing)).completion);
  const uri = resources[0]?.uri as string;
  expect(await client.readResource(uri)).toMatchObject(await direct.readResource({ uri }));
  expect((await client.readResource('demo://resource/dynamic/text/7')).contents).toMatchObject([
    { text: expect.stringContaining('Resource 7') },
  ]);

  const zipped = await client.callTool('gzip-file-as-resource', { name: 'a.gz', data: 'data:text/plain,hello' });
  const link = zipped.content.find((block) => block.type === 'resource_link');
  await vi.waitFor(async () => expect((await client.readResource(link?.uri ?? '')).contents).toHaveLength(1), 10_000);

  const onProgress = vi.fn();
  const sampled = { role: 'assistant', model: 'test', content: { type: 'text', text: 'Sampled' } } as const;
  const sampling = { answers: () => sampled, capabilities: { sampling: {} } };
  expect(await client.run('trigger-sampling-request', { prompt: 'Hi' }, sampling)).toContain('Sampled');
  const [, form] = await Promise.all([
    client.run('trigger-long-running-operation', { duration: 0.2, steps: 2 }, { onProgress }),
    client.run('trigger-elicitation-request', {}, { answers: () => accept({ name: 'Ada' }) }),
  ]);
  expect(form).toContain('Ada');
  expect(onProgress).toHaveBeenCalledWith({ progress: 1, total: 2 });
  // It takes four seconds, and the transport makes no difference to it.
  if (transport === 'stdio') expect(await client.run('simulate-research-query', { topic: 'Tea' })).toContain('Tea');
  expect(complaints).toEqual([]);
});
