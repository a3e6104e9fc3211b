import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import getPort from 'get-port';
import { inject } from 'vitest';
import { samples } from '../docs/samples.js';
import { Folder } from './folder.js';

const { scratch, checkout: checkoutPath, user } = inject('release');

/** The versioned copy of the repository. Its git history has only the state before versioning. */
export const checkout = new Folder(checkoutPath, process.env);
export const PACKAGES = readdirSync(join(checkout.path, 'packages'));
export const CORE = ['envelope', 'registry', 'schema', 'server', 'transport'];

export const scoped = (names: string[]) => names.map((name) => `@plinth-mcp/${name}`);

/** An empty folder outside the checkout, of a user of the registry on loopback. */
export function emptyFolder(): Folder {
  return new Folder(mkdtempSync(join(scratch, 'user-')), user);
}

/** A project with nothing in it. */
export function emptyProject(): Folder {
  const project = emptyFolder();
  project.write('package.json', { private: true, type: 'module' });
  return project;
}

/** The code in each fenced block of some Markdown. */
export function codeBlocks(markdown: string): string[] {
  return [...markdown.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) => code);
}

/** The first sample of a page, as JavaScript. */
export function exampleOf(page: string): string {
  const sample = samples.find((candidate) => candidate.page === page && candidate.runs);
  if (!sample) throw new Error(`${page} has no example that runs`);
  return transformSync(sample.code, { loader: 'ts', target: 'node20' }).code;
}

/** Starts a server, calls one of its tools over HTTP, stops it, and gives the structured result. */
export async function callServer(folder: Folder, command: string, path: string, name: string, args: object) {
  const port = await getPort({ host: '127.0.0.1' });
  const server = folder.start(`PORT=${port} ${command}`);
  try {
    const response = await server.until(() => fetch(toolCall(`http://127.0.0.1:${port}${path}`, name, args)));
    const reply = JSON.parse(await response.text());
    return reply.result?.structuredContent ?? reply;
  } finally {
    await server.stop();
  }
}

/** A `tools/call` request, made without any of the packages. */
export function toolCall(url: string, name: string, args: object): Request {
  const method = 'tools/call';
  const version = '2026-07-28';
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': version,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return new Request(url, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'MCP-Protocol-Version': version,
      'Mcp-Method': method,
      'Mcp-Name': name,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { name, arguments: args, _meta } }),
  });
}

/** The folders of everything installed in a project, with npm's layout or pnpm's. */
export async function installedIn(project: Folder): Promise<string[]> {
  const manifests = await project.run('find node_modules -name package.json');
  return manifests.match(/^.*node_modules\/(@[^/\n]+\/)?[^/\n]+(?=\/package\.json$)/gm) ?? [];
}
