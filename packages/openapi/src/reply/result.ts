import { STATUS_CODES } from 'node:http';
import { credentialsIn, hideSecrets, isSafeMethod, type OutboundError, type OutboundReply } from '@plinth-mcp/outbound';
import { ToolError, reply as withNotes } from '@plinth-mcp/registry';
import { shorten } from '../document/node.js';
import type { Supplied } from '../request/request.js';
import { encode } from '../request/styles.js';
import { dataOf, fileOfReply, textOfReply } from './content.js';
import { nextLinkOf } from './next-page.js';

/** What the reading of a reply needs to know of its request. */
export interface SentRequest {
  readonly method: string;
  readonly supplied: Supplied;
  /** The headers of the reply that the model is shown, in lower case. */
  readonly shownHeaders: readonly string[];
  noteOnNextPage(link: string): string;
}

/** These say that the server behind a gateway gave no answer, not that it did nothing. */
const FROM_A_GATEWAY = [502, 504];
const MAY_HAVE_ACTED = '. It may or may not have acted: check before you try again';
const LONGEST_EXPLANATION = 4000;
/** A shorter value is no key, and hiding it would damage ordinary text. */
const SHORTEST_SECRET = 12;

/** What a tool returns for a reply. Throws a `ToolError` for one that reports a failure. */
export function resultOf(reply: OutboundReply, request: SentRequest): unknown {
  const { status, headers, body } = reply;
  const decoded = body.length > 0 ? textOfReply(reply) : '';
  const text = decoded && withoutCredentials(decoded, request.supplied);
  const notes = request.shownHeaders.flatMap((name) =>
    headers[name] === undefined ? [] : withoutCredentials(`${name}: ${headers[name]}`, request.supplied),
  );
  if (status >= 400 || isUndone(status, request.method)) {
    const explanation = shorten(withoutSupplied(text?.trim() ?? '', request.supplied), LONGEST_EXPLANATION);
    const doubt = FROM_A_GATEWAY.includes(status) && !isSafeMethod(request.method) ? MAY_HAVE_ACTED : '';
    throw new ToolError([`The API answered ${statusLine(status)}${doubt}`, ...notes, explanation].join('\n').trimEnd());
  }
  const data = text ? dataOf(text) : undefined;
  const link = nextLinkOf(headers.link, data);
  if (link !== undefined) notes.push(request.noteOnNextPage(withoutCredentials(link, request.supplied)));
  // 202 says that the work is not done yet, which the body seldom does.
  if (text === '' || status === 202 || status >= 300) notes.unshift(statusLine(status));
  if (text === '') return notes.join('\n');
  // Plinth takes data with these keys for a hand-written tool result, and refuses it.
  const isMistakable = data && 'content' in data && ('isError' in data || 'structuredContent' in data);
  return withNotes((isMistakable ? text : data) ?? text ?? fileOfReply(reply), { content: notes });
}

/** What a tool returns when no whole reply came. A write that the API has confirmed is not a failure. */
export function resultOfFailure({ message, status = 0, wasSent }: OutboundError, method: string): string {
  const isWrite = !isSafeMethod(method);
  if (isWrite && status >= 200 && status < 300) {
    return `${statusLine(status)}: the request succeeded. Its reply is missing, because the API ${message}.`;
  }
  if (status >= 400) throw new ToolError(`The API answered ${statusLine(status)}, and ${message}`);
  throw new ToolError(`The API ${message}${isWrite && wasSent ? MAY_HAVE_ACTED : ''}`);
}

const statusLine = (status: number) => `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trimEnd();

/** A redirect that was not followed. After a write, 302 and 303 point to its outcome; the others ask for it again. */
function isUndone(status: number, method: string): boolean {
  return !isSafeMethod(method) && [301, 307, 308].includes(status);
}

/** APIs repeat a request's query in their links, with any key that was in it. */
function withoutQuery(text: string, { query }: Supplied): string {
  let cleaned = text;
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined || value.length < SHORTEST_SECRET) continue;
    for (const form of new Set([encode(value), value]))
      cleaned = cleaned.replaceAll(`${name}=${form}`, () => `${name}=`);
  }
  return cleaned;
}

/** Some APIs echo their request. Other supplied values, such as a tenant's id, are part of the data. */
function withoutCredentials(text: string, supplied: Supplied): string {
  const credentials = [...credentialsIn(supplied.headers), ...credentialsIn(supplied.query)];
  return hideSecrets(withoutQuery(text, supplied), credentials);
}

/** APIs quote the credentials that they refuse, whatever their names. */
function withoutSupplied(text: string, { headers, query }: Supplied): string {
  return hideSecrets(text, [...Object.values(headers), ...Object.values(query)]);
}
