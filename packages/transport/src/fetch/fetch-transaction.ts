import type { HttpInfo, Limits, Running, StoredText } from '@plinth-mcp/envelope/contract';
import { captureRequest, type InRequest } from '@plinth-mcp/envelope/unstable';
import type { BodyReceiver } from '../http/body.js';
import type { CheckedHeaders, CheckedName, HttpTransaction, ResponseHeaders } from '../http/records.js';
import type { WaitingReplies } from '../http/waiting-replies.js';
import { FetchHttpInfo } from './fetch-http-info.js';
import { LargeReply } from './large-reply.js';
import { readBody } from './read-body.js';

const utf8 = new TextEncoder();
const LARGE_TEXT = 65_536;
// The runtime has normalised a request's URL already.
const HOST_AND_PATH = /\/\/([^/]*)([^?#]*)/;

/** What workerd passes to a fetch handler as its third argument. */
export interface Execution {
  waitUntil(work: Promise<unknown>): void;
}

/** A web `Request` and the `Response` to come, as the core needs them. */
export class FetchTransaction implements HttpTransaction {
  readonly method: string;
  readonly path: string;
  readonly facts: HttpInfo;
  readonly headers: CheckedHeaders;
  readonly #request: Request;
  readonly #respond: (response: Response) => void;
  readonly #waiting: WaitingReplies;
  readonly #execution: Execution | undefined;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #running: Running | undefined;
  #largeReply: LargeReply | undefined;
  #onOver: (() => void) | undefined;
  #unwindMs = 0;
  #inRequest: InRequest | undefined;

  constructor(
    request: Request,
    peer: Pick<HttpInfo, 'context' | 'address'>,
    respond: (response: Response) => void,
    waiting: WaitingReplies,
    execution: Execution | undefined,
  ) {
    const [, host = '', path = '/'] = HOST_AND_PATH.exec(request.url) ?? [];
    this.headers = checkedHeaders(request.headers, host);
    this.method = request.method;
    this.path = path;
    this.facts = new FetchHttpInfo(request, peer);
    this.#request = request;
    this.#respond = respond;
    this.#waiting = waiting;
    this.#execution = execution;
  }

  get backlog(): number {
    return -(this.#controller?.desiredSize ?? 0);
  }

  read(limits: Limits, receiver: BodyReceiver): void {
    this.#unwindMs = limits.shutdownMs;
    // Otherwise workerd abandons a handler, with its transaction and its place, when its client leaves.
    this.#execution?.waitUntil(
      new Promise<void>((resolve) => {
        this.#onOver = resolve;
      }),
    );
    void readBody(this.#request, Number(this.headers['content-length']), limits, receiver);
  }

  watch(running: Running): void {
    this.#running = running;
    const { signal } = this.#request;
    if (signal.aborted) this.#leave();
    else signal.addEventListener('abort', () => this.#leave(), { once: true });
    // Bun closes a connection that is silent for 10 s, and a client that takes only JSON cannot be sent comments.
    if ('Bun' in globalThis) (this.facts.context as BunServer | undefined)?.timeout?.(this.#request, 0);
  }

  send(status: number, headers: ResponseHeaders, body?: string, rest?: StoredText): void {
    this.#onOver?.();
    const text = rest ? body + rest.text : body;
    if (text === undefined || text.length <= LARGE_TEXT) {
      this.#respond(new Response(text, { status, headers: { ...headers } }));
      return;
    }
    this.#largeReply = new LargeReply(utf8.encode(text), this.#waiting);
    const length = `${this.#largeReply.bytes}`;
    this.#respond(new Response(this.#body(), { status, headers: { ...headers, 'content-length': length } }));
  }

  open(headers: ResponseHeaders): void {
    this.#respond(new Response(this.#body(), { headers: { ...headers } }));
  }

  write(text: string): void {
    this.#controller?.enqueue(utf8.encode(text));
  }

  end(text: string): void {
    this.#onOver?.();
    if (text.length > LARGE_TEXT && this.#controller) {
      this.#largeReply = new LargeReply(utf8.encode(text), this.#waiting);
      // A reader that is already waiting does not pull again.
      this.#largeReply.pull(this.#controller);
    } else {
      this.write(text);
      this.#close();
    }
  }

  defer(task: () => void): void {
    if (this.#inRequest) this.#inRequest(() => setTimeout(task));
    else setTimeout(task);
  }

  #body(): ReadableStream<Uint8Array> {
    // Another request may have something for this stream.
    this.#inRequest = captureRequest();
    return new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.#controller = controller;
        },
        pull: (controller) => this.#largeReply?.pull(controller),
        cancel: () => {
          this.#controller = undefined;
          this.#leave();
        },
      },
      { highWaterMark: 0, size: (chunk) => chunk?.length ?? 0 },
    );
  }

  #close(): void {
    this.#controller?.close();
    this.#controller = undefined;
  }

  #leave(): void {
    this.#running?.cancel();
    // A cancelled handler has yet to settle, and its services to be disposed of.
    if (this.#onOver) setTimeout(this.#onOver, this.#unwindMs);
    if (this.#largeReply) this.#largeReply.drop();
    else this.#close();
    // No one will read it, but the runtime waits for a response.
    this.#respond(new Response(null, { status: 499 }));
  }
}

function checkedHeaders(sent: Headers, urlHost: string): Record<CheckedName, string | undefined> {
  return {
    host: sent.get('host') ?? urlHost,
    origin: sent.get('origin') ?? undefined,
    accept: sent.get('accept') ?? undefined,
    'content-type': sent.get('content-type') ?? undefined,
    'content-length': sent.get('content-length') ?? undefined,
    'content-encoding': sent.get('content-encoding') ?? undefined,
    'mcp-protocol-version': sent.get('mcp-protocol-version') ?? undefined,
    'mcp-method': sent.get('mcp-method') ?? undefined,
    'mcp-name': sent.get('mcp-name') ?? undefined,
  };
}

/** What Bun passes to a fetch handler after the request. */
interface BunServer {
  timeout?(request: Request, seconds: number): void;
}
