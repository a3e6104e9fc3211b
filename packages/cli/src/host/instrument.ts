import { inspect } from 'node:util';
import type { Logger } from '@plinth-mcp/envelope/contract';
import type { AppOptions, ServerOptions } from '@plinth-mcp/server';
import { errorReport } from './error-report.js';
import { type HostOptions, notify } from './messages.js';
import { requestLog } from './request-log.js';

// Log fields that are left out, because the request's own line shows them.
const REQUEST_FIELDS = new Set([
  'server',
  'method',
  'requestId',
  'capability',
  'principal',
  'tenant',
  'client',
  'traceparent',
]);

/** An app's options with a logger for people, unless it has its own, and for `dev` with the request log. */
export function instrument(options: AppOptions, purpose: HostOptions['purpose']): AppOptions {
  const logged = { ...options, logger: options.logger ?? loggerFor(purpose) };
  if (purpose !== 'dev') return logged;
  if (!options.servers) return { ...logged, server: withRequestLog(options.server) };
  const servers = Object.entries(options.servers).map(([name, server]) => [name, withRequestLog(server)]);
  return { ...logged, servers: Object.fromEntries(servers) };
}

function withRequestLog(server: ServerOptions = {}): ServerOptions {
  return { ...server, use: [requestLog, ...(server.use ?? [])] };
}

function loggerFor(purpose: HostOptions['purpose']): Logger {
  const loaderFailures = new Map<string, string>();
  const method = (level: string) => (first: object | string, second?: string) => {
    const { err, ...fields }: Record<string, unknown> = typeof first === 'string' ? {} : { ...first };
    const isBootWarning = level === 'warn' && Object.keys(fields).join() === 'code';
    // `inspect` prints boot warnings itself.
    if (isBootWarning && (purpose === 'describe' || purpose === 'list')) return;
    const pairs = Object.entries(isBootWarning ? {} : fields)
      .filter(([key, value]) => value !== undefined && !REQUEST_FIELDS.has(key))
      .map(([key, value]) => `${key}=${inspect(value, { breakLength: Number.POSITIVE_INFINITY })}`);
    const message = [typeof first === 'string' ? first : second, ...pairs].join(' ');
    let details = err === undefined ? '' : errorReport(err);
    if (fields.loader !== undefined && err instanceof Error) {
      // A loader is tried again and again, and the same failure would fill the screen.
      if (loaderFailures.get(message) === err.message) return;
      loaderFailures.set(message, err.message);
      // The stack of an upstream's failure has none of the user's code.
      if (err.name === 'ClientError') details = err.message;
    }
    void notify({ plinth: 'log', level, message, details });
  };
  return { debug() {}, info: method('info'), warn: method('warn'), error: method('error') };
}
