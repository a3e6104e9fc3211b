import { version } from '../manifest.js';

const plinth = (...names: string[]) => Object.fromEntries(names.map((name) => [`@plinth-mcp/${name}`, `^${version}`]));

/** A new project's package.json. */
export function manifestOf(name: string, hasAdmin: boolean): object {
  return {
    name,
    version: '0.1.0',
    private: true,
    type: 'module',
    engines: { node: '>=20.19' },
    scripts: {
      dev: 'plinth dev src/app.ts',
      test: 'vitest run --dir src',
      build: 'tsc',
      start: 'node dist/main.js',
    },
    dependencies: { ...plinth(...(hasAdmin ? ['access'] : []), 'registry', 'server', 'transport'), zod: '^4.6.7' },
    devDependencies: { ...plinth('cli', 'client'), '@types/node': '^20.19.0', typescript: '^7.1.2', vitest: '^4.1.12' },
  };
}
