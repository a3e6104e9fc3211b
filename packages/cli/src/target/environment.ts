import { statSync } from 'node:fs';
import { parse } from 'dotenv';
import { readTextFile } from '../input/read-text.js';
import { kindOf } from './target.js';

/** The file that is loaded unless `--dotenv` names another. */
export const DOTENV = '.env';

/**
 * The variables of this process, over those of a `.env` file. A project's secrets are for its own code, so a URL or a
 * command gets them only if the user names the file.
 */
export function environmentFor(target: string, named: string | undefined): NodeJS.ProcessEnv {
  // Python's virtual environments are often folders of this name.
  const hasDotenv = kindOf(target) === 'file' && statSync(DOTENV, { throwIfNoEntry: false })?.isFile();
  const path = named ?? (hasDotenv ? DOTENV : undefined);
  return path === undefined ? process.env : { ...readEnvFile(path), ...process.env };
}

/** The variables in a file. On Node 20, `util.parseEnv` would lose the one that follows a line without `=`. */
export function readEnvFile(path: string): Record<string, string> {
  return parse(readTextFile(path));
}
