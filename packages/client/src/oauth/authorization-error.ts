import { quote } from '@plinth-mcp/envelope';
import * as oauth from 'oauth4webapi';

/** The client could not get or revoke a token. */
export class AuthorizationError extends Error {
  override readonly name = 'AuthorizationError';
  /** The authorization server's error code, such as `access_denied` or `invalid_client`, if it gave one. */
  readonly code: string | undefined;
  /** The HTTP status of the reply that failed, if one did. */
  readonly status: number | undefined;

  constructor(message: string, code?: string, status?: number) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** Runs a step of oauth4webapi, and replaces its errors: they hold whole responses, and so would put tokens in logs. */
export async function runStep<T>(name: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError) {
      const description = typeof error.error_description === 'string' ? `: ${quote(error.error_description)}` : '';
      const status = error instanceof oauth.ResponseBodyError ? error.status : undefined;
      throw new AuthorizationError(`${name} was refused with ${quote(error.error)}${description}`, error.error, status);
    }
    if (error instanceof oauth.OperationProcessingError || error instanceof oauth.UnsupportedOperationError) {
      const status = error.cause instanceof Response && !error.cause.ok ? error.cause.status : undefined;
      throw new AuthorizationError(`${name} failed: ${status ? `HTTP ${status}` : error.message}`, undefined, status);
    }
    throw error;
  }
}
