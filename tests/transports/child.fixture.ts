import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished } from 'vitest';
import { until } from './serve.fixture.js';

/** Turns a TypeScript program into the arguments that make Node run it. */
export async function compile(program: URL): Promise<string[]> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(program)],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return ['--input-type=module', '--eval', outputFiles[0]?.text as string, 'program'];
}

/** Runs a compiled program for one test, and waits until it says `ready`. Nothing reads its stdout yet. */
export async function launch(nodeArguments: string[], env?: Record<string, string>) {
  const child = spawn(process.execPath, nodeArguments, { cwd: import.meta.dirname, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  child.stdin.on('error', () => {});
  const exit = Promise.all([once(child, 'exit'), once(child.stderr, 'end')]).then(([[code, signal]]) => code ?? signal);
  const said = (words: string) => until(() => expect(stderr).toContain(words));
  await said('ready');
  return { child, exit, said, stderr: () => stderr };
}
