import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { ending, pages, root, samples } from './samples.js';

const run = promisify(execFile);
const scratch = join(root, 'tests/docs/.samples');

describe('the samples in the docs', () => {
  let compilerOutput = '';

  beforeAll(async () => {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(join(scratch, 'src'), { recursive: true });
    writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify({ extends: join(root, 'tsconfig.base.json') }));
    for (const { name, code } of samples) {
      writeFileSync(join(scratch, 'src', `${name}.ts`), ending(code));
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
