import type { ToolListing } from '@plinth-mcp/envelope';
import type { Principal } from '@plinth-mcp/envelope/contract';
import type { AppDescription } from '@plinth-mcp/server';
import type { ApiOptions } from '../openapi/api-options.js';

/** What the command asks of the process that runs a module. */
export interface HostOptions {
  readonly file: string;
  /**
   * `describe` opens no port, nor does `list`, which also asks the servers for their tools. `call` opens a private one,
   * and `dev` the one that the user or the module names.
   */
  readonly purpose: 'describe' | 'list' | 'call' | 'dev';
  /** Who the command's requests are from, whatever `auth` would say. */
  readonly principal?: Principal | undefined;
  /** Whether to serve clients of older revisions too. */
  readonly bridged?: boolean | undefined;
  /** For a file that is data, not code. */
  readonly api?: ApiOptions | undefined;
  /** In seconds. */
  readonly bootTimeout: number;
  readonly port?: number | undefined;
}

/** One request that a server has answered or refused. */
export interface RequestRecord {
  readonly server: string;
  readonly method: string | undefined;
  readonly name: string | undefined;
  readonly outcome: string;
  /** Why it failed. */
  readonly detail: string | undefined;
  /** Unknown for a refusal. */
  readonly ms: number | undefined;
}

/** A server's answer to `tools/list`. */
export interface SentTools {
  /** Who asked, in words, unless it was an anonymous caller. */
  readonly caller: string | undefined;
  readonly tools?: readonly ToolListing[];
  readonly error?: string;
}

/** An operation of a document, or a server of a configuration, that is not served. */
export interface Skipped {
  readonly name: string;
  readonly reason: string;
  /** Whether the user meant it to be served, and can mend the file or set a variable. */
  readonly isMisconfigured?: boolean;
}

/** An app that has booted. */
export interface BootedApp {
  readonly description: AppDescription;
  /** By server. Empty if nothing listens, or if the module has an HTTP server of its own. */
  readonly urls: Readonly<Record<string, string>>;
  readonly skipped: readonly Skipped[];
  /** What a request must carry to be from the `principal`. */
  readonly headers: Readonly<Record<string, string>>;
  /** By server. One that is missing lists every tool that it serves. */
  readonly sent: Readonly<Record<string, SentTools>>;
}

/** What that process tells the command. */
export type HostMessage =
  | ({ readonly plinth: 'booted' } & BootedApp)
  | ({ readonly plinth: 'request' } & RequestRecord)
  | { readonly plinth: 'log'; readonly level: string; readonly message: string; readonly details: string }
  | { readonly plinth: 'import'; readonly path: string; readonly isMissing: boolean }
  | { readonly plinth: 'failed'; readonly report: string; readonly isUsageError: boolean };

/** Tells the command, if it is still there. */
export function notify(message: HostMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
}
