import { invalidRequest } from '@plinth-mcp/envelope/unstable';
import type { CheckedHeaders } from './records.js';
import { remember } from './remember.js';

/** The kinds of reply that a client takes. */
export interface Accepted {
  readonly json: boolean;
  readonly stream: boolean;
}

const isJson = remember((type) => /^\s*application\/json\s*(;|$)/i.test(type));

const accepted = remember((accept): Accepted => {
  const allowed = new Map<string, boolean>();
  for (const range of (accept.trim() || '*/*').toLowerCase().split(',')) {
    const [type = '', ...params] = range.split(';').map((part) => part.trim());
    allowed.set(type, !params.some((param) => /^q\s*=\s*0(\.0*)?$/.test(param)));
  }
  const allows = (type: string, subtype: string) =>
    allowed.get(`${type}/${subtype}`) ?? allowed.get(`${type}/*`) ?? allowed.get('*/*') ?? false;
  return { json: allows('application', 'json'), stream: allows('text', 'event-stream') };
});

/** Throws unless the body is JSON and the client takes one kind of reply or both. */
export function negotiate(headers: CheckedHeaders): Accepted {
  if (!isJson(headers['content-type'] ?? '')) {
    throw invalidRequest('Content-Type must be application/json', { status: 415 });
  }
  const encoding = headers['content-encoding'];
  if (encoding && encoding.toLowerCase() !== 'identity') {
    throw invalidRequest('The body must be sent without a Content-Encoding', { status: 415 });
  }
  const kinds = accepted(headers.accept ?? '');
  if (kinds.json || kinds.stream) return kinds;
  throw invalidRequest('Accept must allow application/json or text/event-stream', { status: 406 });
}
