import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const DEMO = here('demo-app.fixture.ts');

interface ProcessOptions {
  readonly cwd?: string;
  readonly input?: string | Buffer;
  readonly env?: Record<string, string>;
}

/** Starts Node on a script, and ends it with the test. */
export function startNode(args: string[], { cwd, input = '', env }: ProcessOptions = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { PATH: process.env.PATH, PORT: '0', ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.end(input);
  const done = new Promise<typeof output & { code: number | null }>((resolve) =>
    child.on('close', (code) => resolve({ ...output, code })),
  );
  onTestFinished(async () => {
    child.kill();
    await done;
  });

  /** Waits for some output, and forgets what came before its end. */
  async function next(stream: 'stdout' | 'stderr', pattern: RegExp): Promise<string> {
    await expect.poll(() => output[stream], { interval: 20 }).toMatch(pattern);
    const { 0: text, index } = pattern.exec(output[stream]) as RegExpExecArray;
    output[stream] = output[stream].slice(index + text.length);
    return text;
  }
  return { child, done, next };
}

/** Starts the built command. */
export const start = (args: string[], how?: ProcessOptions) => startNode([here('../dist/plinth.js'), ...args], how);

/** Runs the built command to its end. */
export const plinth = (args: string[], how?: ProcessOptions) => start(args, how).done;

/** A folder outside the checkout in which the packages are installed. */
export function project(files: Record<string, string | Buffer> = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'plinth-')));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of ['@plinth-mcp', 'zod'])
    symlinkSync(here(`../node_modules/${name}`), join(cwd, 'node_modules', name));
  for (const name of ['@types', 'typescript', 'vitest']) {
    symlinkSync(here(`../../../node_modules/${name}`), join(cwd, 'node_modules', name));
  }
  function write(path: string, content: string | Buffer): void {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  for (const [path, content] of Object.entries(files)) write(path, content);
  return { cwd, write };
}

/** An HTTP server on loopback that ends with the test. */
export async function listen(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** The status of an older client's handshake. */
export async function handshake(url: string): Promise<number> {
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'older', version: '1' } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  return (await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body })).status;
}

/** A module that has `make(options)` for an app with one tool, and then goes on as given. */
export function moduleWith(rest: string): string {
  return `
    import { defineTool } from '@plinth-mcp/registry';
    import { createApp } from '@plinth-mcp/server';
    const ping = defineTool({ name: 'ping', run: () => 'pong' });
    const make = (options = {}) => createApp({ info: { name: 'small', version: '1' }, capabilities: [ping], ...options });
    ${rest}`;
}
