import type { HttpInfo, Limits, Running, StoredText } from '@plinth-mcp/envelope/contract';
import type { BodyReceiver } from './body.js';

/** HTTP response headers, by lower-case name. */
export type ResponseHeaders = Readonly<Record<string, string>>;

/** The request headers that the core itself checks. */
export type CheckedName =
  | 'host'
  | 'origin'
  | 'accept'
  | `content-${'type' | 'length' | 'encoding'}`
  | `mcp-${'protocol-version' | 'method' | 'name'}`;

/** Their values. */
export type CheckedHeaders = Readonly<Partial<Record<CheckedName, string | undefined>>>;

/** One HTTP request and its response, as an adapter gives them to the core. */
export interface HttpTransaction {
  readonly method: string;
  readonly path: string;
  readonly facts: HttpInfo;
  /** `facts` has all of them, but an adapter may have to work for those. */
  readonly headers: CheckedHeaders;
  /** Reads the body within the limits. If the client has left, the receiver may hear nothing. */
  read(limits: Limits, receiver: BodyReceiver): void;
  /** Cancels `running` if the client leaves before the response has ended. */
  watch(running: Running): void;
  /** Sends a whole response. */
  send(status: number, headers: ResponseHeaders, body?: string, rest?: StoredText): void;
  /** Starts a 200 response of unknown length. */
  open(headers: ResponseHeaders): void;
  write(text: string): void;
  end(text: string): void;
  /** How many written bytes the client has yet to take. */
  readonly backlog: number;
  /** Runs `task` once the work of this turn of the event loop is done. */
  defer(task: () => void): void;
}
