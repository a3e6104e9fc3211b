import type { Feature } from '../catalogue/catalogue.js';
import type { Job } from '../dispatch/job.js';

/** The feature that each built-in method belongs to. */
export const FEATURE_OF: ReadonlyMap<string, Feature> = new Map([
  ['tools/list', 'tools'],
  ['tools/call', 'tools'],
  ['prompts/list', 'prompts'],
  ['prompts/get', 'prompts'],
  ['resources/list', 'resources'],
  ['resources/templates/list', 'resources'],
  ['resources/read', 'resources'],
  ['completion/complete', 'completions'],
] as const);

/** Whether a server has anything behind a feature now. */
export function offers({ catalogue, runtime }: Job, feature: Feature): boolean {
  return (
    catalogue.offers[feature] ||
    [...runtime.attachments.handlers.keys()].some((name) => FEATURE_OF.get(name) === feature)
  );
}

/** Whether a feature's methods exist. With a loader they do even while it has nothing, since clients may have seen more. */
export function answers(job: Job, feature: Feature): boolean {
  return offers(job, feature) || job.runtime.inventory.slots.length > 0;
}
