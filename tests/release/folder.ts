import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** A folder in which someone with the environment `env` types commands. */
export class Folder {
  readonly path: string;
  readonly env: NodeJS.ProcessEnv;

  constructor(path: string, env: NodeJS.ProcessEnv) {
    mkdirSync(path, { recursive: true });
    this.path = path;
    this.env = env;
  }

  at(path: string): Folder {
    return new Folder(join(this.path, path), this.env);
  }

  read(file: string): string {
    return readFileSync(join(this.path, file), 'utf8');
  }

  /** Writes text, or anything else as JSON. */
  write(file: string, content: unknown): void {
    mkdirSync(dirname(join(this.path, file)), { recursive: true });
    writeFileSync(join(this.path, file), typeof content === 'string' ? content : JSON.stringify(content));
  }

  /** Runs a shell command that must succeed, and gives its stdout. `args` reach it as `$1` and on. */
  async run(command: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.path, env: this.env, maxBuffer: Number.POSITIVE_INFINITY };
    const running = promisify(execFile)('sh', ['-ec', command, 'sh', ...args], options);
    running.child.stdin?.end();
    const { stdout } = await running.catch(({ stdout, stderr }) => {
      throw new Error(`\`${command}\` failed in ${this.path}:\n${stdout}${stderr}`);
    });
    return stdout.trim();
  }

  /** Starts a server in a process group of its own, since package managers do not pass signals on. */
  start(command: string, ...args: string[]): Started {
    const child = spawn('sh', ['-ec', command, 'sh', ...args], { cwd: this.path, env: this.env, detached: true });
    const closed = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    return {
      async until(attempt) {
        for (const deadline = Date.now() + 120_000; ; await new Promise((wake) => setTimeout(wake, 100))) {
          try {
            return await attempt();
          } catch (cause) {
            if (child.exitCode !== null || Date.now() > deadline) throw new Error(`${command}:\n${output}`, { cause });
          }
        }
      },
      async stop() {
        if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
        await closed;
      },
    };
  }
}

export interface Started {
  /** Repeats an attempt until it succeeds. If the process ends first, fails with what it printed. */
  until<T>(attempt: () => Promise<T>): Promise<T>;
  stop(): Promise<void>;
}
