import { ErrorCode, ProtocolError } from '../errors.js';

/** Writes one log record. An error goes under the field `err`. */
export interface LogMethod {
  (fields: object, message: string): void;
  (message: string): void;
}

/** Where a server's own records go; they never reach a client. A pino logger fits. */
export interface Logger {
  readonly debug: LogMethod;
  readonly info: LogMethod;
  readonly warn: LogMethod;
  readonly error: LogMethod;
}

/** What a client may learn of a thrown value: a `ProtocolError` as it is, anything else as a reference to the log. */
export function toProtocolError(error: unknown, logger: Logger): ProtocolError {
  if (error instanceof ProtocolError) return error;
  const reference = crypto.randomUUID();
  logger.error({ err: error, reference }, 'A request failed unexpectedly');
  return new ProtocolError(ErrorCode.InternalError, `Internal error (reference ${reference})`, {
    data: { reference },
    cause: error,
  });
}
