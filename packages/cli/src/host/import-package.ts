import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** Imports one of Plinth's packages: the module's own copy if it has one, which recognises its servers' errors. */
export function importPackage<Exports>(specifier: string, module: string): Promise<Exports> {
  let path: string;
  try {
    path = createRequire(module).resolve(specifier);
  } catch {
    path = createRequire(import.meta.url).resolve(specifier);
  }
  return import(pathToFileURL(path).href);
}
