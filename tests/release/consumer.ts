import type { Folder } from './folder.js';
import { emptyProject } from './user.js';

export const COMPILERS = ['5.9', '7'];

/** A strict TypeScript project under pnpm, where only direct dependencies can be imported. */
export async function consumerOf(typescript: string, dependencies: string[]): Promise<Folder> {
  const project = emptyProject();
  await project.run('pnpm add "$@"', `typescript@${typescript}`, '@types/node@20', ...dependencies);
  return project;
}

/** The compiler's options, for the sources in one folder. */
export function configOf(folder: string, options: object): object {
  const base = { strict: true, target: 'es2023', lib: ['es2023'], module: 'nodenext', types: ['node'] };
  return { compilerOptions: { ...base, rootDir: folder, outDir: 'out', ...options }, include: [folder] };
}
