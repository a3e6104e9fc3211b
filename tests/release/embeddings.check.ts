import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Folder } from './folder.js';
import { checkout, codeBlocks, emptyProject, scoped } from './user.js';

const sections = checkout.read('docs/toolsets.md').split(/^#+ /m);

// The query has no word in common with any tool.
const PROGRAM = `
  import { defineTool } from '@plinth-mcp/registry';
  import { createApp } from '@plinth-mcp/server';
  import { toolsets } from '@plinth-mcp/toolsets';
  import { embed } from './embed.js';

  const descriptions = { bank: 'Send money', post: 'Mail a letter', weather: 'The chance of rain tomorrow' };
  const app = await createApp({
    info: { name: 'demo', version: '1.0.0' },
    capabilities: Object.entries(descriptions).map(([name, description]) => defineTool({ name, description, run() {} })),
    server: { use: [toolsets({ embed, embedTimeoutMs: 120_000 })] },
  });
  const search = { name: 'search_tools', arguments: { query: 'Do I need an umbrella?' } };
  const { structuredContent } = await app.servers.default.dispatch('tools/call', search);
  console.log(structuredContent.tools[0]?.name);
  await app.close();`;

/** Follows one recipe in a new project, and gives the name of the tool that a search then finds first. */
async function foundWith(heading: string, env: NodeJS.ProcessEnv): Promise<string> {
  const project = emptyProject();
  const [install, module] = codeBlocks(sections.find((section) => section.startsWith(`${heading}\n`)) as string);
  await project.run(`npm install ${scoped(['registry', 'server', 'toolsets']).join(' ')} zod`);
  await project.run(install);
  project.write('embed.js', module);
  project.write('main.js', PROGRAM);
  return new Folder(project.path, { ...project.env, ...env }).run('node main.js');
}

test('the recipe for a local model finds a tool by meaning', async () => {
  const { NODE_EXTRA_CA_CERTS } = process.env;
  expect(await foundWith('A local model', { NODE_EXTRA_CA_CERTS })).toBe('weather');
});

test("the recipe for the AI SDK finds a tool by the vectors of a mock of OpenAI's API", async () => {
  const api = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] };
    const data = input.map((text, index) => ({ index, embedding: /rain|umbrella/.test(text) ? [1, 0] : [0, 1] }));
    response.setHeader('Content-Type', 'application/json').end(JSON.stringify({ data }));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void api.close());
  await once(api, 'listening');
  const OPENAI_BASE_URL = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  expect(await foundWith('The AI SDK', { OPENAI_BASE_URL, OPENAI_API_KEY: 'test' })).toBe('weather');
});
