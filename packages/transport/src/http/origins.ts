import { quote } from '@plinth-mcp/envelope';
import { type HttpHeaders, invalidRequest } from '@plinth-mcp/envelope/unstable';
import type { HttpOptions } from './options.js';
import type { CheckedHeaders, ResponseHeaders } from './records.js';
import { remember } from './remember.js';

const HOST = /^([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/;
const LOOPBACK = /^(localhost\.?|.+\.localhost|127(\.\d{1,3}){3}|\[::1\]|::1)$/;

/** Whether a host name or an address, without a port, is this machine's own. */
export function isLoopback(name: string): boolean {
  return LOOPBACK.test(name);
}

/** The host that a request is for. HTTP/2 has its own header for it. */
export function sentHost(headers: HttpHeaders): string {
  return headers.host ?? headers[':authority'] ?? '';
}

const nameOf = (host: string) => HOST.exec(host)?.[1];

/** Decides which hosts and web pages may reach a server. This is what stops DNS rebinding. */
export class OriginPolicy {
  /** Whether any host but this machine is allowed. */
  readonly isOpen: boolean;
  readonly #allowsHost: (host: string) => boolean;
  readonly #allowsOrigin: (origin: string) => boolean;

  constructor({ publicUrl, allowedHosts = [], allowedOrigins = [] }: HttpOptions) {
    const own = publicUrl === undefined ? [] : [urlOf('publicUrl', publicUrl)];
    const hosts = new Set([...own.map((url) => url.hostname), ...allowedHosts.map(hostOf)]);
    const origins = new Set([
      ...own.map((url) => url.origin),
      ...allowedOrigins.map((origin) => (origin === '*' ? origin : originOf(urlOf('allowedOrigins', origin)))),
    ]);
    this.isOpen = [...hosts].some((host) => !isLoopback(nameOf(host) ?? host));
    this.#allowsHost = remember((sent) => {
      const host = sent.toLowerCase();
      const name = nameOf(host);
      return name !== undefined && (isLoopback(name) || hosts.has(name) || hosts.has(host) || hosts.has('*'));
    });
    this.#allowsOrigin = remember((sent) => {
      const url = URL.canParse(sent) ? new URL(sent) : undefined;
      return origins.has('*') || (url !== undefined && (isLoopback(url.hostname) || origins.has(originOf(url))));
    });
  }

  /** Throws the 403, or gives the CORS headers for a request from a web page. */
  admit(headers: CheckedHeaders): ResponseHeaders | undefined {
    const { origin } = headers;
    const host = sentHost(headers);
    if (!this.#allowsHost(host)) throw forbidden(`The host ${quote(host)}`, 'allowedHosts');
    if (origin === undefined) return undefined;
    if (!this.#allowsOrigin(origin)) throw forbidden(`The origin ${quote(origin)}`, 'allowedOrigins');
    return {
      'access-control-allow-origin': origin,
      'access-control-expose-headers': 'WWW-Authenticate, Retry-After',
      vary: 'Origin',
    };
  }
}

/** The answer to a preflight. Tools choose their own `Mcp-Param-*` headers, so whatever is asked for is allowed. */
export function preflightHeaders(headers: HttpHeaders, allow: string): ResponseHeaders {
  return {
    allow,
    'access-control-allow-methods': allow,
    'access-control-allow-headers':
      headers['access-control-request-headers'] ??
      'Authorization, Content-Type, MCP-Protocol-Version, Mcp-Method, Mcp-Name',
    'access-control-max-age': '600',
  };
}

// `url.origin` is "null" for a browser extension or an editor.
const originOf = (url: URL) => `${url.protocol}//${url.host}`;

function urlOf(option: string, value: string): URL {
  if (URL.canParse(value) && new URL(value).host) return new URL(value);
  throw new TypeError(`${option} takes addresses such as "https://example.com", not ${quote(value)}`);
}

function hostOf(value: string): string {
  const host = value.toLowerCase();
  if (host === '*' || HOST.test(host)) return host;
  throw new TypeError(`allowedHosts takes names such as "example.com" or "example.com:8443", not ${quote(value)}`);
}

function forbidden(what: string, option: string): Error {
  return invalidRequest(`${what} is not allowed. The server's publicUrl or ${option} can allow it.`, { status: 403 });
}
