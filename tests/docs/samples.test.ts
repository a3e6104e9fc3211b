import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';

const run = promisify(execFile);
const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = join(root, 'tests/docs/.samples');

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/README.md`),
]
  .filter((page) => page.endsWith('.md') && existsSync(join(root, page)))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));

const samples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(/^```ts( compile-only)?\n(.*?)^```$/gms)].map((match) => ({
    name: `${page.replaceAll('/', '_')}_${text.slice(0, match.index).split('\n').length}`,
    code: match[2],
    runs: !match[1],
  })),
);

describe('the samples in the docs', () => {
  let compilerOutput = '';

  beforeAll(async () => {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(join(scratch, 'src'), { recursive: true });
    writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify({ extends: join(root, 'tsconfig.base.json') }));
    for (const { name, code } of samples) {
      // A sample may leave a server listening.
      writeFileSync(join(scratch, 'src', `${name}.ts`), `${code}\nconsole.error('ended');\nprocess.exit();\n`);
    }
    const compiled = await run(join(root, 'node_modules/.bin/tsc'), ['-p', scratch]).catch((error) => error);
    compilerOutput = compiled.stdout + compiled.stderr;
  });

  test('compile', () => {
    expect(compilerOutput).toBe('');
  });

  test.each(samples.filter(({ runs }) => runs))('$name runs to its end', async ({ name }) => {
    const env = { ...process.env, PORT: '0' };
    const { stderr } = await run(process.execPath, [join(scratch, 'dist', `${name}.js`)], { env, cwd: scratch });
    expect(stderr).toContain('ended');
  });
});

test.each(pages)('the links in $page lead somewhere', ({ page, text }) => {
  const broken = [...text.replace(/^```.*?^```$/gms, '').matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(root, dirname(page), path) : join(root, page);
      return !existsSync(file) || (anchor && !anchorsOf(readFileSync(file, 'utf8')).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

function anchorsOf(text) {
  return [...text.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}
