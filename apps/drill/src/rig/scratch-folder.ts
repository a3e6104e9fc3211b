import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder, with the user who owns it. It fits the options of `spawn`. */
export interface ScratchFolder {
  readonly cwd: string;
  readonly uid?: number;
  readonly gid?: number;
}

const folders: string[] = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A folder that is removed when this process ends. */
export function scratchFolder(name: string): ScratchFolder {
  const cwd = mkdtempSync(join(tmpdir(), `plinth-${name}-`));
  folders.push(cwd);
  return { cwd };
}

/** The same for a server that will not run as root: root gives it to `nobody`. */
export function unprivilegedFolder(name: string): ScratchFolder {
  const { cwd } = scratchFolder(name);
  if (process.getuid?.() !== 0) return { cwd };
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  const owner = { uid: idOf('-u'), gid: idOf('-g') };
  chownSync(cwd, owner.uid, owner.gid);
  return { cwd, ...owner };
}
