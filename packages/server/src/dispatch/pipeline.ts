import { after, isPromise, methodNotFound, type Result } from '@plinth-mcp/envelope';
import type { Middleware } from '../api/request.js';
import type { Job } from './job.js';
import type { Method } from './runtime.js';

/** Joins a server's middleware and methods into one function. Without middleware it adds no promise. */
export function buildPipeline(middleware: readonly Middleware[], methods: ReadonlyMap<string, Method>): Method {
  const route: Method = (job) => {
    job.runtime.policy.requireEntry(job);
    const method = methods.get(job.method);
    if (!method) throw methodNotFound(job.method);
    return method(job);
  };
  if (middleware.length === 0) return route;

  // Middleware hears of a cancellation or a missed deadline at once, even if the handler never stops.
  const innermost: Method = (job) => {
    const result = route(job);
    return after(isPromise(result) ? job.race(result) : result, frozen);
  };
  return middleware.reduceRight<Method>((inner, outer) => (job: Job) => outer(job, async () => inner(job)), innermost);
}

/** A result's JSON may have been written already, so that a change in place would go unnoticed. */
export function frozen(result: Result): Result {
  for (const key in result) {
    const member = result[key];
    // Structured content is the handler's own object.
    if (key !== 'structuredContent' && Array.isArray(member) && !Object.isFrozen(member)) {
      Object.freeze(member).forEach(Object.freeze);
    }
  }
  return Object.freeze(result);
}
