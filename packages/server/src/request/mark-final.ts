import type { ServerRequest } from '../api/request.js';
import type { RequestContext } from './context.js';

/** Says that a request's result has been through the middleware, as a task's has. It can be refused, but not changed. */
export function markFinal(request: ServerRequest): void {
  (request as RequestContext).isResultFinal = true;
}
