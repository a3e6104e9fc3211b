import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Every page of the docs, with its path from the root. */
export const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/README.md`),
]
  .filter((page) => page.endsWith('.md') && existsSync(join(root, page)))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));

/** Every `ts` block of those pages. Each is a whole module. */
export const samples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```ts( compile-only)?\n(.*?)^```$/gms)].map((match) => ({
    page,
    name: `${page.replaceAll('/', '_')}_${text.slice(0, match.index).split('\n').length}`,
    code: match[2],
    runs: !match[1],
  })),
);

/** A sample may leave a server listening, so this one says `ended` on stderr and exits after its last line. */
export function ending(code: string): string {
  return `${code}\nconsole.error('ended');\nprocess.exit();\n`;
}
