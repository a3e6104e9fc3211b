import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { CORE, emptyProject, exampleOf, installedIn, scoped, toolCall } from './user.js';

const project = emptyProject();
const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

beforeAll(() => project.run('npm install "$@"', ...scoped(CORE), 'zod'));

test('the core installs no optional package, and three libraries', async () => {
  const expected = [...scoped(CORE), '@noble/ciphers', 'typebox', 'zod'].sort().map((name) => `node_modules/${name}`);
  expect((await installedIn(project)).sort()).toEqual(expected);
});

test("Plinth's own core packages unpack to under 600 KB", async () => {
  const bytes = (await installedIn(project))
    .filter((path) => path.startsWith('node_modules/@plinth-mcp/'))
    .map((path) => join(project.path, path))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => statSync(join(folder, String(file)))))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  console.log(`The core unpacks to ${kilobytes(bytes)}`);
  expect(bytes).toBeLessThan(600_000);
});

test("the README's server on the fetch adapter bundles to under 72 KB gzipped, zod aside", async () => {
  const source = exampleOf('README.md')
    .replace(/^import .*transport\/node.*$/m, "import { createFetchHandler } from '@plinth-mcp/transport/fetch';")
    .replace(/^await serveHttp.*$/m, 'export default createFetchHandler(app);');
  project.write('worker.js', source);
  const { metafile } = await build({
    entryPoints: ['worker.js'],
    absWorkingDir: project.path,
    outfile: 'bundle.js',
    bundle: true,
    minify: true,
    metafile: true,
    format: 'esm',
    platform: 'neutral',
    external: ['zod'],
  });
  const bundled = Object.keys(metafile.outputs['bundle.js']?.inputs ?? {});
  const packages = bundled.flatMap((file) => file.match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? []);
  // It uses no plain JSON Schema, so the validator is left out.
  expect([...new Set(packages)].sort()).toEqual(['@noble/ciphers', ...scoped(CORE)]);

  const bundle = join(project.path, 'bundle.js');
  const { default: handle } = await import(bundle);
  const response = await handle(toolCall('http://localhost/mcp', 'add', { a: 2, b: 3 }));
  expect(await response.json()).toMatchObject({ result: { structuredContent: { sum: 5 } } });

  const gzipped = gzipSync(readFileSync(bundle)).length;
  console.log(`The README's server bundles to ${kilobytes(gzipped)} gzipped`);
  expect(gzipped).toBeLessThan(72_000);
});
