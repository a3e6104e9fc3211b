import { readFile, realpath } from 'node:fs/promises';
import { basename, posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Capability } from '@plinth-mcp/registry';
import { type SkillSource, sizeFault } from '../skill.js';
import { type SkillSettings, skillCapabilities } from '../skill-capabilities.js';
import { SKILL_MD } from '../skill-file.js';
import { type Found, walk } from './walk.js';

/**
 * Reads the skills in a folder: the folder itself if it has a SKILL.md, and each folder below it that has one. Spread
 * the result into `capabilities`. The files are read now, and never again.
 *
 * @example
 * const capabilities = [...tools, ...(await skillsFromFolder(new URL('../skills', import.meta.url)))];
 */
export async function skillsFromFolder(folder: string | URL, settings: SkillSettings = {}): Promise<Capability[]> {
  const root = resolve(typeof folder === 'string' ? folder : fileURLToPath(folder));
  const found: Found[] = [];
  for await (const one of walk(await realpath(root))) found.push(one);

  const homes = new Map(homesIn(found).map((home): [string, Found[]] => [home, []]));
  for (const one of found) for (const folder of foldersOf(`${one.path}/`)) homes.get(folder)?.push(one);

  const capabilities: Capability[] = [];
  for (const [home, own] of homes) {
    const path = ((homes.has('') ? `${basename(root)}/` : '') + home).slice(0, -1);
    const source = { path, label: resolve(root, home), ...(await readFiles(home, own)) };
    capabilities.push(...skillCapabilities(source, settings));
  }
  return capabilities;
}

/**
 * The folders that are meant as skills, as prefixes of paths. A misspelt SKILL.md, a refused link outside any skill
 * and a folder without skills all count, so that boot reports them.
 */
function homesIn(found: readonly Found[]): string[] {
  const homeOf = ({ path }: Found) => path.slice(0, path.lastIndexOf('/') + 1);
  const homes = new Set(found.filter(({ path }) => posix.basename(path) === SKILL_MD).map(homeOf));
  const outside = found.filter(({ path }) => !foldersOf(path).some((folder) => homes.has(folder)));
  for (const one of outside) {
    if (one.fault) homes.add(`${one.path}/`);
    else if (/^skill\.md(\.txt)?$/i.test(posix.basename(one.path))) homes.add(homeOf(one));
  }
  return homes.size > 0 ? [...homes] : [''];
}

/** The folders that hold a path: '', 'a/' and 'a/b/' for 'a/b/c'. */
function foldersOf(path: string): string[] {
  return ['', ...Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1))];
}

async function readFiles(home: string, own: readonly Found[]): Promise<Pick<SkillSource, 'files' | 'faults'>> {
  const faults = own.flatMap(({ fault }) => fault ?? []);
  if (!own.some(({ path }) => path === home + SKILL_MD || `${path}/` === home)) {
    faults.push({ message: `has no ${SKILL_MD}`, fix: `Add a file of exactly that name, or name another folder.` });
  }
  const readable = own.filter((one) => one.fault === undefined);
  const bytes = readable.reduce((sum, { size }) => sum + size, 0);
  const tooLarge = sizeFault(readable.length, bytes);
  const files = new Map<string, Uint8Array>();
  if (tooLarge) return { files, faults: [...faults, tooLarge] };
  for (const { path, realPath } of readable) files.set(path.slice(home.length), await readFile(realPath));
  return { files, faults };
}
