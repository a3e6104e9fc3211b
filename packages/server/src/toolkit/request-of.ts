import type { Call } from '@plinth-mcp/registry';
import type { HandledRequest } from '../api/request.js';

/** The request that a handler's `call` belongs to, for the tools that an extension brings. */
export function requestOf(call: Call): HandledRequest {
  const { request } = call as { readonly request?: HandledRequest };
  if (request) return request;
  throw new TypeError('requestOf takes the `call` that a handler was given, not a copy of it');
}
