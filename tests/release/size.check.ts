import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type OutputFile } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { CORE, emptyProject, exampleOf, installedIn, scoped, toolCall } from './user.js';

const project = emptyProject();
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

beforeAll(() => project.run('npm install "$@"', ...scoped(CORE), 'zod'));

test('the core installs no optional package, nor anything but zod', async () => {
  const expected = [...scoped(CORE), 'zod'].map((name) => `node_modules/${name}`);
  expect((await installedIn(project)).sort()).toEqual(expected);
});

test('the core unpacks to under 600 KB, zod aside', async () => {
  const bytes = (await installedIn(project))
    .filter((path) => path !== 'node_modules/zod')
    .map((path) => join(project.path, path))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => statSync(join(folder, String(file)))))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  console.log(`The core unpacks to ${kilobytes(bytes)}`);
  expect(bytes).toBeLessThan(600_000);
});

test("the README's server on the fetch adapter loads under 50 KB gzipped, zod aside", async () => {
  const source = exampleOf('README.md')
    .replace(/^import .*transport\/node.*$/m, "import { createFetchHandler } from '@plinth-mcp/transport/fetch';")
    .replace(/^await serveHttp.*$/m, 'export default createFetchHandler(app);');
  project.write('worker.js', source);
  const { metafile, outputFiles } = await bundle({ splitting: true });
  const packages = Object.keys(metafile.inputs).flatMap((file) => file.match(/(?<=node_modules\/)[^/]+\/[^/]+/) ?? []);
  expect([...new Set(packages)].sort()).toEqual(scoped(CORE));

  // The validator for plain JSON Schema is a chunk that loads on first use. The server must answer without it.
  const loaded = outputFiles.filter(({ path }) => !basename(path).startsWith('plain-check'));
  for (const { path, text } of loaded) project.write(`out/${basename(path)}`, text);
  const { default: handle } = await import(join(project.path, 'out/worker.js'));
  const response = await handle(toolCall('http://localhost/mcp', 'add', { a: 2, b: 3 }));
  expect(await response.json()).toMatchObject({ result: { structuredContent: { sum: 5 } } });

  const whole = gzipped((await bundle({ splitting: false })).outputFiles);
  console.log(`The README's server loads ${kilobytes(gzipped(loaded))} gzipped; as one file it is ${kilobytes(whole)}`);
  expect(gzipped(loaded)).toBeLessThan(50_000);
});

function bundle({ splitting }: { splitting: boolean }) {
  return build({
    entryPoints: ['worker.js'],
    absWorkingDir: project.path,
    outdir: 'out',
    bundle: true,
    splitting,
    minify: true,
    metafile: true,
    write: false,
    format: 'esm',
    platform: 'neutral',
    external: ['zod'],
  });
}

function gzipped(files: OutputFile[]): number {
  return files.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0);
}
