import { execFile } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { ending, root, type Sample } from './samples.js';

const run = promisify(execFile);

/** Declares the tests that compile and run samples against the built packages, in a scratch folder of that name. */
export function testSamples(samples: readonly Sample[], folder: string): void {
  const scratch = join(root, 'tests/docs/.samples', folder);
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
    expect(stderr).toMatch(/^ended$/m);
  });
}
