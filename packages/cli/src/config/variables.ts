import { homedir } from 'node:os';
import { basename, dirname, sep } from 'node:path';
import { usageError } from '../failure.js';

/** What the variables in a configuration stand for. */
export interface VariableContext {
  readonly env: NodeJS.ProcessEnv;
  readonly workspace: string;
}

/** The project that a configuration belongs to: its folder, or the one above a folder such as `.vscode`. */
export function workspaceOf(file: string): string {
  const folder = dirname(file);
  return basename(folder).startsWith('.') ? dirname(folder) : folder;
}

/** Fills in variables as Claude Code, Cursor and VS Code write them. One that has no value is refused. */
export function expand(text: string, { env, workspace }: VariableContext): string {
  const builtIn = new Map([
    ['workspaceFolder', workspace],
    ['workspaceFolderBasename', basename(workspace)],
    ['userHome', homedir()],
    ['pathSeparator', sep],
  ]);
  return text.replace(
    /\$\{(?:(env|input):)?([\w.-]+)(?::-([^{}]*))?\}/g,
    (written, kind, name: string, defaultValue) => {
      // An editor would ask for an input.
      const variable = kind === 'input' ? name.replace(/\W/g, '_').toUpperCase() : name;
      const value =
        (kind ? undefined : builtIn.get(name)) ?? (Object.hasOwn(env, variable) ? env[variable] : undefined);
      const chosen = defaultValue === undefined ? value : value || defaultValue;
      if (chosen === undefined) throw usageError(`It uses ${written}. Set ${variable} in the environment or in .env.`);
      return chosen;
    },
  );
}
