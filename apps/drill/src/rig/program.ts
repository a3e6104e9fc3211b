import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { until } from '../until.js';

/** How to run a server. */
export interface Launch extends SpawnOptions {
  readonly command: string;
  readonly args: readonly string[];
  /** Ends it at once, with any processes of its own. */
  readonly lastSignal: NodeJS.Signals;
  /** Resolves if the server works now. */
  probe(): Promise<unknown>;
}

const programs: Program[] = [];
// First, so that nothing writes to a folder while it is being removed.
process.prependListener('exit', () => {
  for (const program of programs) void program.stop();
});

/** A server that can be stopped and started again, and that never outlives this process. */
export class Program {
  readonly name: string;
  /** All that it has printed, in all its lives. */
  output = '';
  readonly #launch: Launch;
  #child: ChildProcess | undefined;
  #ended: Promise<number | string | null> = Promise.resolve(null);

  constructor(name: string, launch: Launch) {
    this.name = name;
    this.#launch = launch;
    programs.push(this);
  }

  /** Resolves once it works. */
  async start(): Promise<this> {
    const { command, args, probe, ...options } = this.#launch;
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const keep = (text: unknown) => {
      this.output += text;
    };
    child.on('error', keep);
    child.stdout.setEncoding('utf8').on('data', keep);
    child.stderr.setEncoding('utf8').on('data', keep);
    this.#child = child;
    this.#ended = new Promise((resolve) => {
      child.on('close', (code, signal) => {
        this.#child = undefined;
        resolve(code ?? signal);
      });
    });
    await until(`${this.name} to start`, () => {
      if (!this.#child) throw new Error(`${this.name} ended as it started:\n${this.output.slice(-2000)}`);
      return probe().then(
        () => true,
        () => false,
      );
    });
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** Gives its exit code, or the signal that ended it. */
  stop(signal: NodeJS.Signals = this.#launch.lastSignal): Promise<number | string | null> {
    this.signal(signal);
    return this.#ended;
  }
}

/** A probe for a server that answers over HTTP. */
export function answersOk(url: string): Launch['probe'] {
  return async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
    if (!response.ok) throw new Error(await response.text());
  };
}

/** The end of what each program has printed, to explain a failure. */
export function lastWords(): string {
  return programs.map(({ name, output }) => `--- ${name}\n${output.slice(-1500)}`).join('\n');
}
