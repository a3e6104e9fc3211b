import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { samples } from '../docs/samples.js';
import { COMPILERS, configOf, consumerOf } from './consumer.js';
import type { Folder } from './folder.js';
import { CORE, checkout, PACKAGES, scoped } from './user.js';

const LIBRARIES = PACKAGES.filter((name) => name !== 'cli');

const importsOf = (code: string) => code.match(/(?<= from ')(?!node:|\.)(@[^/']+\/)?[^/']+/g) ?? [];
const exported = (code: string) => code.replace(/^(?=const |function |async function |class )/gm, 'export ');

function rangesOf(names: string[]): string[] {
  const { devDependencies } = JSON.parse(checkout.read('tests/package.json'));
  const withTypes = new Set(names.flatMap((name) => [name, `@types/${name}`]));
  return [...withTypes]
    .filter((name) => /^[\^~\d]/.test(devDependencies[name] ?? ''))
    .map((name) => `${name}@${devDependencies[name]}`);
}

/** Compiles with every declaration file checked, and gives the errors but those in other people's packages. */
async function errorsOf(project: Folder, folder: string, sources: { name: string; code: string }[]) {
  for (const { name, code } of sources) project.write(`${folder}/${name}.ts`, exported(code));
  project.write(`${folder}.json`, configOf(folder, { declaration: true, skipLibCheck: false }));
  const output = await project.run('node_modules/.bin/tsc -p "$1" --pretty false 2>&1 || true', `${folder}.json`);
  const errors = output
    .split(/\n(?! )/)
    .filter((error) => error && !/^node_modules\/\.pnpm\/(?!@plinth-mcp)/.test(error));
  // Errors in other people's packages must not have ended the run before ours were checked.
  if (errors.length === 0) for (const { name } of sources) project.read(`out/${name}.d.ts`);
  return errors;
}

describe.each(COMPILERS)('TypeScript %s', (typescript) => {
  let project: Folder;

  // The tests install more as they go: a type can be named only through a direct dependency.
  beforeAll(async () => {
    project = await consumerOf(typescript, ['@plinth-mcp/registry', 'zod']);
  });

  const compilesWith = async (folder: string, dependencies: string[]) => {
    await project.run('pnpm add "$@"', ...dependencies);
    const installed = Object.keys(JSON.parse(project.read('package.json')).dependencies);
    const sources = samples.filter(({ code }) => importsOf(code).every((name) => installed.includes(name)));
    expect(sources).not.toEqual([]);
    expect(await errorsOf(project, folder, sources)).toEqual([]);
    return sources;
  };

  test("infers readable types for a library's exported definitions", async () => {
    const code = checkout.read('tests/release/definitions.fixture.ts');
    expect(await errorsOf(project, 'library', [{ name: 'definitions', code }])).toEqual([]);
    const declarations = project.read('out/definitions.d.ts').replaceAll(/import\(.+?\)\.|\n(?= |})/g, '');
    await expect(declarations.replaceAll(/ +/g, ' ').replaceAll("'", '"')).toMatchFileSnapshot(
      'definitions.snapshot.txt',
    );
  });

  test('compiles apps that export everything, and do not depend on envelope', async () => {
    await compilesWith('core', scoped(CORE.filter((name) => name !== 'envelope')));
    // Express keeps the type of its app in a second package, without which no project can export one.
    const others = [...rangesOf(samples.flatMap(({ code }) => importsOf(code))), '@types/express-serve-static-core@5'];
    await compilesWith('optional', [...scoped(LIBRARIES.filter((name) => name !== 'envelope')), ...others]);
  });

  test("compiles all of the docs' samples, and every entry point", async () => {
    const imports = LIBRARIES.flatMap((name) =>
      Object.keys(JSON.parse(checkout.read(`packages/${name}/package.json`)).exports).map(
        (path) => `import '${join('@plinth-mcp', name, path)}';`,
      ),
    );
    project.write('all/entry-points.ts', imports.join('\n'));
    expect(await compilesWith('all', scoped(['envelope']))).toHaveLength(samples.length);
  });
});

test.each(LIBRARIES)('the declarations of %s have no `any`', (name) => {
  const dist = checkout.at(`packages/${name}/dist`);
  const files = readdirSync(dist.path, { recursive: true })
    .map(String)
    .filter((file) => file.endsWith('.d.ts'));
  expect(files).not.toEqual([]);
  const withoutProse = (file: string) => dist.read(file).replaceAll(/\/\*.*?\*\/|'[^'\n]*'|"[^"\n]*"/gs, '');
  expect(files.filter((file) => /\bany\b/.test(withoutProse(file)))).toEqual([]);
});
