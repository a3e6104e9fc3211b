import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

/** A program to start. */
export interface Program {
  readonly command: string;
  readonly args: string[];
  readonly env: Record<string, string>;
}

/** A folder that is removed when the test ends. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'plinth-interop-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The command of a dependency. */
export const bin = (name: string): string => fileURLToPath(new URL(`../node_modules/.bin/${name}`, import.meta.url));

/** A program with a home of its own, so that it neither reads nor changes the developer's settings, and no telemetry. */
export function program(command: string, args: string[], env: Record<string, string> = {}): Program {
  const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;
  return { command, args, env: { PATH, HOME: newFolder(), DO_NOT_TRACK: '1', ...env } };
}

/** Starts a program on a free port of loopback for the length of the test, and gives its origin once it listens. */
export async function listen(describe: (port: string) => Program): Promise<string> {
  const port = await freePort();
  const { command, args, env } = describe(String(port));
  const child = spawn(command, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const accepts = async () => {
    if (child.exitCode !== null) return;
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  };
  await vi.waitFor(accepts, { timeout: 45_000 });
  if (child.exitCode !== null) throw new Error(`${command} exited: ${stderr}`);
  return `http://127.0.0.1:${port}`;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
