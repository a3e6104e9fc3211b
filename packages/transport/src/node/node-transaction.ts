import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HttpInfo, Limits, Running, StoredText } from '@plinth-mcp/envelope/contract';
import type { HttpHeaders } from '@plinth-mcp/envelope/unstable';
import type { BodyReceiver } from '../http/body.js';
import { sentHost } from '../http/origins.js';
import type { HttpTransaction, ResponseHeaders } from '../http/records.js';
import type { WaitingReplies } from '../http/waiting-replies.js';
import { whenClosed } from './disconnects.js';
import { type HostExtras, readBody } from './read-body.js';

const LARGE_BODY = 16_384;
const HUGE_BODY = 131_072;
const MOST_BYTES_PER_UNIT = 3;

class NodeHttpInfo implements HttpInfo {
  readonly headers: HttpHeaders;
  readonly context: unknown;
  readonly #request: IncomingMessage & { originalUrl?: string };
  #url: URL | undefined;

  constructor(request: IncomingMessage, context: unknown) {
    this.headers = request.headers as HttpHeaders;
    this.context = context;
    this.#request = request;
  }

  get url(): URL {
    if (this.#url) return this.#url;
    const { socket, url = '/', originalUrl = url } = this.#request;
    const origin = `${'encrypted' in socket ? 'https' : 'http'}://${sentHost(this.headers)}`;
    // Joined, not resolved: a path that starts with two slashes must not name another host.
    this.#url = new URL((URL.canParse(origin) ? origin : 'http://localhost') + originalUrl.replace(/^(?!\/)/, '/'));
    return this.#url;
  }

  get address(): string | undefined {
    return this.#request.socket.remoteAddress;
  }
}

/** A request and a response of `node:http`, as the core needs them. */
export class NodeTransaction implements HttpTransaction {
  readonly method: string;
  readonly path: string;
  readonly facts: HttpInfo;
  readonly #request: IncomingMessage;
  readonly #response: ServerResponse;
  readonly #waiting: WaitingReplies;
  readonly #host: HostExtras | undefined;
  #limits: Limits | undefined;

  /** `host` is absent on Plinth's own server. */
  constructor(request: IncomingMessage, response: ServerResponse, waiting: WaitingReplies, host?: HostExtras) {
    const { url = '/' } = request;
    const query = url.indexOf('?');
    this.method = request.method as string;
    this.path = query === -1 ? url : url.slice(0, query);
    this.facts = new NodeHttpInfo(request, host?.context ?? request);
    this.#request = request;
    this.#response = response;
    this.#waiting = waiting;
    this.#host = host;
  }

  get headers(): HttpHeaders {
    return this.facts.headers;
  }

  get backlog(): number {
    // A host that only imitates a socket has no length.
    return this.#response.writableLength || 0;
  }

  read(limits: Limits, receiver: BodyReceiver): void {
    this.#limits = limits;
    readBody(this.#request, this.#host, limits, receiver);
  }

  watch(running: Running): void {
    whenClosed(this.#request.socket, this.#response, () => running.cancel());
  }

  send(status: number, headers: ResponseHeaders, body = '', rest?: StoredText): void {
    const response = this.#response;
    // A host's own timeout may have answered in the meantime.
    if (response.headersSent) return;
    const first = offHeap(body);
    const length = Buffer.byteLength(first) + (rest?.bytes.length ?? 0);
    if (status === 204) response.writeHead(status, headers);
    // Node takes a flat list fastest, but middleware that wraps `writeHead` may know only objects.
    else if (this.#host) response.writeHead(status, { 'content-length': `${length}`, ...headers });
    else response.writeHead(status, flatten(length, headers));
    if (this.#host) {
      if (rest) response.write(first);
      response.end(rest?.bytes ?? first);
    } else writeAndEnd(response, first, rest?.bytes);
    this.#watchReader(rest?.bytes ?? first);
  }

  open(headers: ResponseHeaders): void {
    if (!this.#response.headersSent) this.#response.writeHead(200, headers);
  }

  write(text: string): void {
    if (!this.#response.writableEnded) this.#response.write(text);
  }

  end(text: string): void {
    if (this.#response.writableEnded) return;
    const last = offHeap(text);
    this.#response.end(last);
    this.#watchReader(last);
  }

  defer(task: () => void): void {
    setImmediate(task);
  }

  /** Sets limits on a response that has been ended, if its last piece has not all gone out. */
  #watchReader(last: string | Uint8Array): void {
    // Middleware that compresses ends the response later, and holds the body until then.
    if (this.backlog === 0 && this.#response.writableEnded) return;
    if (this.#limits) dropIfUnread(this.#response, this.#limits.receiveMs);
    if (typeof last !== 'string' && last.length > LARGE_BODY)
      this.#countAsWaiting(Math.max(last.buffer.byteLength, this.backlog));
  }

  #countAsWaiting(bytes: number): void {
    const { socket } = this.#request;
    const reply = { bytes, drop: () => void socket.destroy() };
    this.#waiting.add(reply);
    whenClosed(socket, this.#response, () => this.#waiting.delete(reply));
  }
}

/** `end(body)` would add an empty piece to the write, and so miss the socket's faster way with a single string. */
function writeAndEnd(response: ServerResponse, first: string | Uint8Array, rest: Uint8Array | undefined): void {
  response.cork();
  response.write(first);
  if (rest) response.write(rest);
  response.uncork();
  response.end();
}

function flatten(length: number, headers: ResponseHeaders): string[] {
  const fields = ['content-length', `${length}`];
  for (const name in headers) fields.push(name, headers[name] as string);
  return fields;
}

/** What may have to wait for a slow reader should wait outside the JavaScript heap. */
function offHeap(body: string): string | Uint8Array {
  if (body.length <= LARGE_BODY) return body;
  if (body.length > HUGE_BODY) return Buffer.from(body);
  // Counting the bytes first would take as long as encoding them.
  const room = Buffer.allocUnsafe(body.length * MOST_BYTES_PER_UNIT);
  return room.subarray(0, room.write(body));
}

/** Gives up on a client that takes nothing of its reply for `ms`. */
function dropIfUnread(response: ServerResponse, ms: number): void {
  // A host that only imitates a socket collects the reply itself.
  if (response.socket && !response.socket.setTimeout) return;
  response.setTimeout(ms, () => response.destroy());
  // The timer is the connection's, and would otherwise fall on a pipelined call that is merely slow.
  response.prependListener('finish', () => response.socket?.setTimeout(0));
}
