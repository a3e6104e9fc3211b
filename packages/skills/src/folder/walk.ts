import { readdir, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Fault } from '../frontmatter.js';

/** A file in a folder, or something there that cannot be served. `path` is relative, with forward slashes. */
export type Found =
  | { readonly path: string; readonly realPath: string; readonly size: number; readonly fault?: undefined }
  | { readonly path: string; readonly fault: Fault };

/** What tools and operating systems leave in folders. Hidden files, such as `.env`, can also hold secrets. */
const LEFT_OUT = /^\.|~$|^(node_modules|__pycache__|__MACOSX|Thumbs\.db|desktop\.ini)$/;

/** Everything below a folder, which is given by its real path. No link is followed out of it. */
export function walk(root: string): AsyncGenerator<Found> {
  return walkBelow(root, '', [root]);
}

/** `folders` are the real paths of those that are being walked, the innermost first. */
async function* walkBelow(root: string, prefix: string, folders: readonly string[]): AsyncGenerator<Found> {
  const [folder = root] = folders;
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    if (LEFT_OUT.test(name)) continue;
    const path = prefix + name;
    const refuse = (what: string) => ({
      path,
      fault: { message: `has ${JSON.stringify(path)}, which ${what}`, fix: 'Remove it, or put a file in its place.' },
    });
    const place = join(folder, name);
    const realPath = entry.isSymbolicLink() ? await realpath(place).catch(() => undefined) : place;
    if (realPath === undefined) yield refuse('is a link that leads nowhere');
    else if (realPath !== place && !isServedFrom(root, realPath))
      yield refuse('is a link out of the folder, or to a hidden file');
    else if (folders.includes(realPath)) yield refuse('is a link to a folder that holds it');
    else {
      const stats = await stat(realPath);
      if (stats.isDirectory()) yield* walkBelow(root, `${path}/`, [realPath, ...folders]);
      else yield stats.isFile() ? { path, realPath, size: stats.size } : refuse('is not a regular file');
    }
  }
}

function isServedFrom(root: string, path: string): boolean {
  const way = relative(root, path);
  // `..` counts as hidden.
  return !isAbsolute(way) && !way.split(sep).some((segment) => LEFT_OUT.test(segment));
}
