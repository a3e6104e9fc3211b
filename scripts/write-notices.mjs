import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Writes the licences of the libraries that a bundle inlines to `dist`, so that they ship with their code. */
export async function writeNotices(bundledFiles) {
  const roots = new Set(bundledFiles.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = await Promise.all([...roots].map(noticeOf));
  if (notices.length > 0) await writeFile('dist/THIRD-PARTY-NOTICES.txt', notices.join('\n\n'));
}

async function noticeOf(root) {
  const { name, version, license, author } = JSON.parse(await readFile(join(root, 'package.json'), 'utf8'));
  const files = (await readdir(root, { recursive: true })).filter((file) => /licen[cs]e[^/\\]*$/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(root, file), 'utf8')));
  if (!files.some((file) => /^licen[cs]e/i.test(file))) {
    if (license !== 'MIT') throw new Error(`${name} has no licence file, so it cannot be inlined`);
    const terms = await readFile(new URL('../LICENSE', import.meta.url), 'utf8');
    texts.unshift(terms.replace(/^Copyright .*$/m, `Copyright (c) ${author.name ?? author}`));
  }
  return [`This package includes ${name} ${version}, under these terms:\n`, ...texts].join('\n');
}
