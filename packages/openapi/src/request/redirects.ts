import type { Dispatcher, OutboundRequest } from '@plinth-mcp/outbound';
import type { Signature } from '../signature.js';
import type { Supplied } from './request.js';

/**
 * A dispatcher for one request, which adds the author's part of the query to a redirect that leaves it out: credentials,
 * and fixed values such as a tenant. They go where the request's headers go, so not past another origin.
 */
export function keepingQuery(
  dispatcher: Dispatcher,
  request: OutboundRequest,
  { base, query }: Supplied,
  { fixed }: Signature,
): Dispatcher {
  if (base.query === '' && fixed.size === 0 && Object.keys(query).length === 0) return dispatcher;

  function withQuery(path: string): string {
    const fixedNames = [...fixed.keys()].flatMap((parameter) => (parameter.in === 'query' ? parameter.name : []));
    const supplied = [...pairsOf(`?${base.query}`).map(nameOf), ...Object.keys(query), ...fixedNames];
    const present = pairsOf(path).map(nameOf);
    const isMissing = (name: string) => supplied.includes(name) && !present.includes(name);
    const missing = pairsOf(request.path).filter((pair) => isMissing(nameOf(pair)));
    return missing.length > 0 ? `${path}${path.includes('?') ? '&' : '?'}${missing.join('&')}` : path;
  }

  return dispatcher.compose((dispatch) => (options, handler) => {
    const isOwnRedirect = options.path !== request.path && options.headers === request.headers;
    return dispatch(isOwnRedirect ? { ...options, path: withQuery(options.path) } : options, handler);
  });
}

/** The `name=value` pairs of a path, still encoded. */
const pairsOf = (path: string) => /\?(.+)/.exec(path)?.[1]?.split('&') ?? [];

const nameOf = (pair: string) => [...new URLSearchParams(pair).keys()].join();
