import type { IncomingMessage, ServerResponse } from 'node:http';
import type { HttpFacts, HttpHeaders, Limits, Running, StoredText } from '@plinth-mcp/envelope';
import type { BodyReceiver, HttpTransaction, ResponseHeaders } from '../http/records.js';
import { readBody } from './read-body.js';

/** What a host framework can pass along with a request. */
export interface HostExtras {
  /** The body, if the framework has read it and keeps it elsewhere than in `request.body`. */
  readonly body?: unknown;
  /** Given to `auth` and middleware. By default, Node's request. */
  readonly context?: unknown;
}

class NodeFacts implements HttpFacts {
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
    const { socket, originalUrl, url } = this.#request;
    const origin = `${'encrypted' in socket ? 'https' : 'http'}://${this.headers.host}`;
    this.#url ??= new URL(originalUrl ?? url ?? '/', URL.canParse(origin) ? origin : 'http://localhost');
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
  readonly facts: HttpFacts;
  readonly #request: IncomingMessage & HostExtras;
  readonly #response: ServerResponse;
  readonly #body: unknown;
  #limits: Limits | undefined;

  constructor(request: IncomingMessage & HostExtras, response: ServerResponse, extras?: HostExtras) {
    const { url = '/' } = request;
    const query = url.indexOf('?');
    this.method = request.method as string;
    this.path = query === -1 ? url : url.slice(0, query);
    this.facts = new NodeFacts(request, extras?.context ?? request);
    this.#request = request;
    this.#response = response;
    this.#body = extras?.body;
  }

  get backlog(): number {
    return this.#response.writableLength;
  }

  read(limits: Limits, receiver: BodyReceiver): void {
    this.#limits = limits;
    readBody(this.#request, this.#body ?? this.#request.body, limits, receiver);
  }

  watch(running: Running): void {
    if (this.#response.destroyed) running.cancel();
    else this.#response.on('close', () => running.cancel());
  }

  send(status: number, headers: ResponseHeaders, body = '', rest?: StoredText): void {
    const response = this.#response;
    // A host's own timeout may have answered in the meantime.
    if (response.headersSent) return;
    const length = Buffer.byteLength(body) + (rest?.bytes.length ?? 0);
    const fields: string[] = status === 204 ? [] : ['content-length', `${length}`];
    for (const name in headers) fields.push(name, headers[name] as string);
    response.writeHead(status, fields);
    if (rest) response.write(body);
    this.end(rest?.bytes ?? body);
  }

  open(headers: ResponseHeaders): void {
    if (!this.#response.headersSent) this.#response.writeHead(200, headers);
  }

  write(text: string): void {
    if (!this.#response.writableEnded) this.#response.write(text);
  }

  end(last: string | Uint8Array): void {
    const response = this.#response;
    if (response.writableEnded) return;
    // What waits for a slow reader should wait outside the JavaScript heap.
    response.end(typeof last === 'string' && last.length > 16_384 ? Buffer.from(last) : last);
    if (response.writableLength > 0 && this.#limits)
      response.setTimeout(this.#limits.receiveMs, () => response.destroy());
  }

  defer(task: () => void): void {
    setImmediate(task);
  }
}
