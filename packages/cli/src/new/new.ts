import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { ExitCode, usageError } from '../failure.js';
import type { DocumentOptions } from '../options.js';
import { oneLine, printableJson } from '../terminal/printable.js';
import { isInteractive, out } from '../terminal/screen.js';
import { unlessCancelled } from '../terminal/unless-cancelled.js';
import { shortList } from '../terminal/wording.js';
import { writeProject } from './write-project.js';

const DEFAULT_FOLDER = 'my-server';
const PACKAGE_NAME = /^(@[a-z\d][a-z\d._-]*\/)?[a-z\d][a-z\d._-]*$/;
const HARMLESS = new Set(['.git', '.DS_Store']);

/** The options of `plinth new`. */
export interface NewOptions extends DocumentOptions {
  readonly openapi?: string;
  readonly servers?: '1' | '2';
  readonly bridge?: boolean;
  readonly name?: string;
  readonly yes?: boolean;
  readonly json?: boolean;
}

/** Creates a project. On a terminal it asks for what the command line leaves open. */
export async function newProject(named: string | undefined, options: NewOptions): Promise<ExitCode> {
  const { openapi, baseUrl, only } = options;
  if (openapi === undefined && (baseUrl ?? only)) throw usageError('--base-url and --only go with --openapi.');
  const api = openapi === undefined ? undefined : await (await import('./read-api.js')).readApi(openapi, options);
  const asks = isInteractive() && !options.yes;
  const folder = named ?? (asks ? await askFolder() : options.yes ? DEFAULT_FOLDER : undefined);
  if (!folder) throw usageError(`Name a folder: plinth new ${DEFAULT_FOLDER}`);
  const problem = folderProblem(folder);
  if (problem) throw usageError(problem);
  const name = options.name ?? nameFor(folder);
  if (!PACKAGE_NAME.test(name) || name.length > 214) {
    throw usageError(`--name takes a package name in lower case, such as ${DEFAULT_FOLDER}, not "${name}".`);
  }
  const servers = (options.servers ?? (asks && !api ? await askServers() : '1')) === '2' ? 2 : 1;
  const bridge = options.bridge ?? (asks && (await askBridge()));
  const files = await writeProject(folder, { name, servers, bridge, api }).catch((error: Error) => {
    throw usageError(`Cannot create the project: ${error.message}`);
  });

  if (options.json) out.print(printableJson({ folder: resolve(folder), name, servers, bridge, files }));
  else printNextSteps(folder, name, asks);
  return ExitCode.Ok;
}

function folderProblem(folder: string): string | undefined {
  try {
    const held = readdirSync(folder).filter((entry) => !HARMLESS.has(entry));
    return held.length > 0 ? `${folder} is not empty (${shortList(held, 3)}). Name a new or empty folder.` : undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    return code === 'ENOTDIR' ? `${folder} is a file. Name a new or empty folder.` : message;
  }
}

function nameFor(folder: string): string {
  const letters = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.match(/[a-z\d]+/g)?.join('-') ?? DEFAULT_FOLDER;
}

async function askFolder(): Promise<string> {
  const { text } = await import('@clack/prompts');
  const validate = (typed: string | undefined) => folderProblem(typed || DEFAULT_FOLDER);
  const defaults = { placeholder: DEFAULT_FOLDER, defaultValue: DEFAULT_FOLDER };
  return unlessCancelled(text({ output: process.stderr, message: 'In which folder?', ...defaults, validate }));
}

async function askServers(): Promise<string> {
  const { select } = await import('@clack/prompts');
  const options = [
    { value: '1', label: 'One' },
    { value: '2', label: 'Two', hint: 'a public one, and an admin one behind a token' },
  ];
  return unlessCancelled(select({ output: process.stderr, message: 'How many servers?', options }));
}

async function askBridge(): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  const message = 'Add the bridge? Clients of older MCP revisions cannot connect without it.';
  return unlessCancelled(confirm({ output: process.stderr, message, initialValue: false }));
}

function printNextSteps(folder: string, name: string, hasAsked: boolean): void {
  const manager = process.env.npm_config_user_agent?.startsWith('pnpm') ? 'pnpm' : 'npm';
  const path = /^[\w./][\w./-]*$/.test(folder) ? folder : `'${resolve(folder).replaceAll("'", "'\\''")}'`;
  const steps = [
    ...(resolve(folder) === resolve() ? [] : [`cd ${path}`]),
    `${manager} install`,
    `${manager} test`,
    `${manager} run dev`,
  ];
  out.print(`${hasAsked ? '\n' : ''}Created ${out.paint('bold', name)}. Next:\n`);
  for (const step of steps) out.print(`  ${out.paint('cyan', oneLine(step))}`);
}
