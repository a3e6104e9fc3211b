import { quote } from '@plinth-mcp/envelope';
import { createParser } from 'eventsource-parser';
import { asNotification, parseObject, type Receiver } from '../connection.js';
import { ClientError, invalidReply, isRpcError, type Refusal, ServerError, tooLarge } from '../errors.js';

/** Takes the body of one HTTP response as it arrives. */
export interface ReplyReader {
  /** Returns whether the response has come, so that the rest of the body is of no use. */
  write(chunk: Uint8Array): boolean;
  end(): void;
}

/** Gives a response header by its lower-case name. */
export type HeaderLookup = (name: string) => string | undefined;

const EVENT_STREAM = /^\s*text\/event-stream\s*(;|$)/i;
const utf8 = new TextDecoder();

/** Reads a response, whether one body or a stream of events, and tells the receiver what it holds. */
export function readReply(status: number, header: HeaderLookup, limit: number, receiver: Receiver): ReplyReader {
  const isStream = status === 200 && EVENT_STREAM.test(header('content-type') ?? '');
  return isStream ? readEvents(limit, receiver) : readBody(status, header, limit, receiver);
}

function readBody(status: number, header: HeaderLookup, limit: number, receiver: Receiver): ReplyReader {
  const chunks: Uint8Array[] = [];
  let size = 0;
  return {
    write(chunk) {
      size += chunk.length;
      if (size > limit) receiver.fail(tooLarge(limit));
      else chunks.push(chunk);
      return false;
    },
    end() {
      const text = utf8.decode(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
      const message = parseObject(text);
      if (status < 300) {
        if (message) receiver.respond(message, { status });
        else receiver.fail(invalidReply(`HTTP ${status} came with no JSON-RPC message: ${quote(text)}`));
      } else if (isRpcError(message?.error)) receiver.respond({ error: message.error }, refusalOf(status, header));
      else receiver.fail(new ServerError(describe(status, header, text), refusalOf(status, header)));
    },
  };
}

function readEvents(limit: number, receiver: Receiver): ReplyReader {
  const decoder = new TextDecoder();
  let hasResponse = false;
  let isOverLimit = false;
  const parser = createParser({
    maxBufferSize: limit,
    onError({ type }) {
      isOverLimit ||= type === 'max-buffer-size-exceeded';
    },
    onEvent({ event = 'message', data }) {
      isOverLimit ||= data.length > limit;
      if (event !== 'message' || data === '' || isOverLimit) return;
      const message = parseObject(data);
      const notification = message && asNotification(message);
      if (notification) receiver.notify(notification);
      else if (!message) receiver.fail(invalidReply(`an event is no JSON-RPC message: ${quote(data)}`));
      else {
        hasResponse = true;
        receiver.respond(message, { status: 200 });
      }
    },
  });
  return {
    write(chunk) {
      if (!isOverLimit) parser.feed(decoder.decode(chunk, { stream: true }));
      if (isOverLimit) receiver.fail(tooLarge(limit));
      return hasResponse;
    },
    end() {
      // The parser holds back a final CR, in case LF follows.
      if (!isOverLimit) parser.feed('\n');
      if (!hasResponse) receiver.fail(new ClientError('connection', 'The stream ended before the response'));
    },
  };
}

function refusalOf(status: number, header: HeaderLookup): Refusal {
  const after = header('retry-after') ?? '';
  const ms = /^\d+$/.test(after) ? Number(after) * 1000 : Math.max(Date.parse(after) - Date.now(), 0);
  return { status, challenge: header('www-authenticate'), retryAfterMs: Number.isNaN(ms) ? undefined : ms };
}

function describe(status: number, header: HeaderLookup, body: string): string {
  const location = status < 400 && header('location');
  if (location) return `HTTP ${status} points to ${quote(location)}. Redirects are not followed: use that address`;
  return body.trim() ? `HTTP ${status}: ${quote(body.trim())}` : `HTTP ${status}`;
}
