import { type Dispatcher, Pool } from 'undici';
import { Client } from '../client.js';
import type { Connection } from '../connection.js';
import { type ClientOptions, settingsOf } from '../options.js';
import { Post } from './post.js';
import { type HeaderOptions, RequestHeaders } from './request-headers.js';

/** What `connectHttp` takes. */
export interface HttpClientOptions extends ClientOptions, HeaderOptions {
  /** An undici dispatcher, for a proxy, a private CA or a cap on connections. The client leaves it open. */
  readonly dispatcher?: Dispatcher | undefined;
}

/** A client of the server at a URL. It follows no redirect, so credentials go to that address alone. */
export function connectHttp(url: string | URL, options: HttpClientOptions = {}): Client {
  const { origin, pathname, search } = parseUrl(url);
  const path = pathname + search;
  const settings = settingsOf(options);
  const requestHeaders = new RequestHeaders(options);
  const dispatcher = options.dispatcher ?? new Pool(origin);
  const connection: Connection = {
    send(request, receiver) {
      const post = new Post(receiver, origin, settings.maxMessageBytes);
      const { body } = request;
      requestHeaders
        .of(request)
        .then((headers) =>
          dispatcher.dispatch({ origin, path, method: 'POST', headers, body, headersTimeout: 0, bodyTimeout: 0 }, post),
        )
        .catch((error) => receiver.fail(error));
      return () => post.cancel();
    },
    async close() {
      if (!options.dispatcher) await dispatcher.destroy();
    },
  };
  return new Client(connection, settings, requestHeaders);
}

function parseUrl(address: string | URL): URL {
  const url = URL.canParse(String(address)) ? new URL(address) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new TypeError('The address of a server must be a URL that starts with http:// or https://');
  }
  if (url.username || url.password) throw new TypeError('Credentials go in `token` or `headers`, not in the URL');
  return url;
}
