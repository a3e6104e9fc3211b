import { type CallToolResult, isJsonObject } from '@plinth-mcp/envelope';
import { textOf } from './result-text.js';

/** What a server said when it refused a request. */
export interface Refusal {
  /** The JSON-RPC code. Absent when HTTP alone refused, as a proxy does. */
  readonly code?: number | undefined;
  readonly data?: unknown;
  /** The HTTP status. Absent on stdio and for a failed task. */
  readonly status?: number | undefined;
  /** The `WWW-Authenticate` header. */
  readonly challenge?: string | undefined;
  /** The wait that `Retry-After` asks for. */
  readonly retryAfterMs?: number | undefined;
}

/**
 * The server refused or failed a request. It is no `ProtocolError`, so a handler that lets it escape does not pass
 * another server's words on to its own caller.
 */
export class ServerError extends Error implements Refusal {
  override readonly name = 'ServerError';
  readonly code: number | undefined;
  readonly data: unknown;
  readonly status: number | undefined;
  readonly challenge: string | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, refusal: Refusal) {
    super(message);
    this.code = refusal.code;
    this.data = refusal.data;
    this.status = refusal.status;
    this.challenge = refusal.challenge;
    this.retryAfterMs = refusal.retryAfterMs;
  }
}

/** Why a request ended without the server's answer. */
export type FailureReason =
  'connection' | 'timeout' | 'invalid-reply' | 'limit' | 'unanswered' | 'cancelled' | 'closed';

/** A request ended with neither a result nor an error from the server. It may have taken effect. */
export class ClientError extends Error {
  override readonly name = 'ClientError';
  readonly reason: FailureReason;

  constructor(reason: FailureReason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

/** A tool whose value was wanted gave a result with `isError`. */
export class ToolCallError extends Error {
  override readonly name = 'ToolCallError';
  readonly result: CallToolResult;

  constructor(result: CallToolResult) {
    super(textOf(result) || 'The tool failed');
    this.result = result;
  }
}

/** Whether a value is a JSON-RPC error object. */
export function isRpcError(error: unknown): error is { code: number; message: string; data?: unknown } {
  return isJsonObject(error) && typeof error.code === 'number' && typeof error.message === 'string';
}

/** The error that a JSON-RPC error object stands for. */
export function errorOf(error: unknown, http?: Refusal): Error {
  if (isRpcError(error)) return new ServerError(error.message, { ...http, code: error.code, data: error.data });
  return invalidReply('it has neither a result nor an error with a code and a message');
}

/** The error for a reply that breaks the protocol. */
export function invalidReply(problem: string): ClientError {
  return new ClientError('invalid-reply', `The server's reply is not valid: ${problem}`);
}

/** The error for a message that is over the limit. */
export function tooLarge(limit: number): ClientError {
  return new ClientError('limit', `A message from the server is larger than ${limit} bytes (maxMessageBytes)`);
}

/** The error for a request that broke on its way. It names the origin alone, since a query may hold a secret. */
export function connectionFailed(origin: string, cause: NodeJS.ErrnoException): ClientError {
  // A name with several addresses fails with an error that has a code and no message.
  return new ClientError('connection', `The request to ${origin} failed: ${cause.message || cause.code}`, { cause });
}
