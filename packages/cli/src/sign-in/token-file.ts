import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { TokenStore } from '@plinth-mcp/client/oauth';
import { usageError } from '../failure.js';

const FORMAT = 1;

/** The folder that has a file for each server that the user has signed in to. */
export function tokenFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state'), 'plinth', 'tokens');
}

/** One server's tokens, in a file that only the user can read. Commands for different servers never share a file. */
export class TokenFile implements TokenStore {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** The file for a server, whether or not it exists. URLs that differ only in their query have entries in one file. */
  static of({ origin, pathname }: URL): TokenFile {
    const name = createHash('sha256').update(origin + pathname);
    return new TokenFile(join(tokenFolder(), `${name.digest('hex')}.json`));
  }

  /** The files of all servers that the user has signed in to. */
  static async all(): Promise<TokenFile[]> {
    const names = await readdir(tokenFolder()).catch(() => []);
    return names.filter((name) => name.endsWith('.json')).map((name) => new TokenFile(join(tokenFolder(), name)));
  }

  exists(): boolean {
    return existsSync(this.path);
  }

  async keys(): Promise<string[]> {
    return Object.keys(await this.#read());
  }

  async get(key: string): Promise<string | undefined> {
    const value = (await this.#read())[key];
    return typeof value === 'string' ? value : undefined;
  }

  async set(key: string, value: string | undefined): Promise<void> {
    const text = JSON.stringify({ plinthTokens: FORMAT, entries: { ...(await this.#read()), [key]: value } });
    const draft = `${this.path}.${randomUUID()}`;
    try {
      await mkdir(tokenFolder(), { recursive: true, mode: 0o700 });
      await writeFile(draft, text, { mode: 0o600, flag: 'wx', flush: true });
      await rename(draft, this.path);
    } catch (error) {
      if (existsSync(draft)) await rm(draft);
      throw usageError(`Cannot keep the tokens: ${(error as Error).message}`, 'XDG_STATE_HOME names another folder.');
    }
  }

  delete(key: string): Promise<void> {
    return this.set(key, undefined);
  }

  async lock<T>(_key: string, work: () => Promise<T>): Promise<T> {
    const { lock } = await import('proper-lockfile');
    const retries = { retries: 600, factor: 1, minTimeout: 100 };
    // A refresh must finish even if its lock was taken over: its reply holds the only copy of the next token.
    const release = await lock(this.path, { realpath: false, retries, onCompromised() {} }).catch((error: Error) => {
      throw usageError(`Cannot lock ${this.path}: ${error.message}`);
    });
    return work().finally(() => release().catch(() => {}));
  }

  /** A file that is missing or damaged holds nothing, which leads to a new sign-in. */
  async #read(): Promise<Record<string, unknown>> {
    const parsed = readFile(this.path, 'utf8').then(JSON.parse);
    const { plinthTokens, entries } = Object(await parsed.catch(() => undefined));
    if (plinthTokens > FORMAT) {
      throw usageError(
        `${this.path} has format ${plinthTokens}, and this plinth knows ${FORMAT}. Upgrade @plinth-mcp/cli, or run plinth logout.`,
      );
    }
    return plinthTokens === FORMAT ? { ...entries } : {};
  }
}
