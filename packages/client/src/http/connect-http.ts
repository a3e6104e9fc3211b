import type { Dispatcher } from 'undici';
import { Client } from '../client.js';
import type { Connection, Outgoing, Receiver } from '../connection.js';
import { type ClientOptions, type Settings, settingsOf } from '../options.js';
import { type Auth, sendWithAuth } from './auth.js';
import { LazyPool } from './lazy-pool.js';
import { OpenStreams } from './open-streams.js';
import { Post } from './post.js';
import { type HeaderOptions, RequestHeaders } from './request-headers.js';

/** What `connectHttp` takes. */
export interface HttpClientOptions extends ClientOptions, HeaderOptions {
  /** Gets tokens, and new ones when the server refuses them. `@plinth-mcp/client/oauth` has the usual kinds. */
  readonly auth?: Auth | undefined;
  /** An undici dispatcher, for a proxy, a private CA or a cap on connections. The client leaves it open. */
  readonly dispatcher?: Dispatcher | undefined;
}

/**
 * A client of the server at a URL. It follows no redirect, so credentials go to that address alone.
 *
 * @example
 * await using client = connectHttp('https://example.com/mcp', { token });
 * const tools = await client.listTools();
 */
export function connectHttp(url: string | URL, options: HttpClientOptions = {}): Client {
  const { origin, pathname, search } = parseUrl(url);
  const path = pathname + search;
  const settings = settingsOf(options);
  const { auth } = options;
  if (auth && hasCredentials(settings)) throw new TypeError('Give a client either `auth` or a token, not both');
  const requestHeaders = new RequestHeaders(options);
  const dispatcher = options.dispatcher ?? new LazyPool(origin);
  const context = { origin, maxMessageBytes: settings.maxMessageBytes, openStreams: new OpenStreams() };

  function post(request: Outgoing, receiver: Receiver, token: string | undefined): () => void {
    const handler = new Post(receiver, context);
    const headers = requestHeaders.of(request, token);
    const { body } = request;
    dispatcher.dispatch({ origin, path, method: 'POST', headers, body, headersTimeout: 0, bodyTimeout: 0 }, handler);
    return () => handler.cancel();
  }

  const connection: Connection = {
    send(request, receiver) {
      const { token } = request.settings;
      const source = typeof token === 'function' ? { token: () => token() } : !hasCredentials(request.settings) && auth;
      if (!source) return post(request, receiver, token as string | undefined);
      return sendWithAuth(source, origin + path, receiver, (attempt, current) => post(request, attempt, current));
    },
    async close() {
      context.openStreams.close();
      if (dispatcher instanceof LazyPool) await dispatcher.destroy();
    },
  };
  return new Client(connection, settings, requestHeaders);
}

function hasCredentials({ token, headers }: Settings): boolean {
  return token !== undefined || headers?.authorization !== undefined;
}

function parseUrl(address: string | URL): URL {
  const url = URL.canParse(String(address)) ? new URL(address) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new TypeError('The address of a server must be a URL that starts with http:// or https://');
  }
  if (url.username || url.password) throw new TypeError('Credentials go in `token` or `headers`, not in the URL');
  return url;
}
