import { readdir, readFile, rm, rmdir } from 'node:fs/promises';
import { dirname, join, normalize } from 'node:path';

/** Removes the declarations in `dist` that the entry points do not reach. The compiler emits one for every source. */
export async function pruneDeclarations(entryPoints) {
  const reached = new Set(entryPoints.map(normalize));
  for (const file of reached) {
    const text = await readFile(file, 'utf8');
    for (const [, path] of text.matchAll(/(?:from |import[ (])['"](\.[^'"]+)\.js['"]/g)) {
      reached.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  await keepOnly(reached, 'dist');
}

async function keepOnly(files, folder) {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await keepOnly(files, path);
    else if (!files.has(path)) await rm(path);
  }
  if ((await readdir(folder)).length === 0) await rmdir(folder);
}
