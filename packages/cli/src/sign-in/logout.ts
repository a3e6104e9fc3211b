import { rm } from 'node:fs/promises';
import { ExitCode, Failure, usageError } from '../failure.js';
import { parseUrl } from '../target/target.js';
import { oneLine } from '../terminal/printable.js';
import { err } from '../terminal/screen.js';
import { TokenFile, tokenFolder } from './token-file.js';

/** Revokes and deletes the tokens that are kept for one server, or for all. */
export async function logout(url: string | undefined, { all = false }: { readonly all?: boolean }): Promise<ExitCode> {
  if (all === (url !== undefined)) throw usageError("plinth logout takes either a server's URL or --all.");
  const named = url === undefined ? undefined : TokenFile.of(parseUrl(url));
  const files = named ? [named].filter((file) => file.exists()) : await TokenFile.all();
  const failures = await Promise.all(files.map(async (file) => (await import('./revoke.js')).revokeAllIn(file)));
  await rm(named?.path ?? tokenFolder(), { recursive: true, force: true }).catch((error: Error) => {
    throw usageError(`Cannot delete the tokens: ${error.message}`);
  });

  const reasons = failures.flat().map(oneLine).join('\n');
  if (reasons) throw new Failure(ExitCode.Server, 'The tokens are deleted, but these could not be revoked:', reasons);
  err.print(files.length > 0 ? 'Signed out.' : `You were not signed in${all ? '' : ' to that URL'}.`);
  return ExitCode.Ok;
}
