import { shortList } from '../terminal/wording.js';
import type { Inspection } from './inspection.js';

/** The loaders whose capabilities are missing, each with the reason. */
export function failedLoaders({ servers }: Inspection): { readonly name: string; readonly error: string }[] {
  return servers
    .flatMap(({ loaders = [] }) => loaders)
    .flatMap(({ name, error }) => (error === undefined ? [] : { name, error }));
}

/** What makes `--check` fail, a sentence for each kind of problem. */
export function checkProblems(inspection: Inspection): string[] {
  const { unassigned, skipped = [] } = inspection;
  const kinds = [
    { label: 'No server claims', culprits: unassigned },
    { label: 'Could not load', culprits: failedLoaders(inspection) },
    { label: 'Wrongly configured', culprits: skipped.filter(({ isMisconfigured }) => isMisconfigured) },
  ];
  return kinds
    .filter(({ culprits }) => culprits.length > 0)
    .map(({ label, culprits }) => `${label}: ${shortList(culprits.map(({ name }) => name))}.`);
}
