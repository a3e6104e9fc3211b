import { type DiscoverResult, PROTOCOL_VERSION } from '@plinth-mcp/envelope';
import type { Job } from '../dispatch/job.js';
import { offers } from './features.js';

/** `server/discover`. */
export function discover(job: Job): DiscoverResult {
  const { options, attachments } = job.runtime;
  const live = options.subscriptions ? true : undefined;
  return {
    supportedVersions: [PROTOCOL_VERSION],
    capabilities: {
      tools: offers(job, 'tools') ? { listChanged: live } : undefined,
      prompts: offers(job, 'prompts') ? { listChanged: live } : undefined,
      resources: offers(job, 'resources') ? { listChanged: live, subscribe: live } : undefined,
      completions: offers(job, 'completions') ? {} : undefined,
      logging: options.clientLogging ? {} : undefined,
      extensions: attachments.advertised,
    },
    instructions: options.instructions,
    ttlMs: options.cache?.ttlMs ?? 0,
    cacheScope: options.cache?.scope ?? 'private',
  };
}
