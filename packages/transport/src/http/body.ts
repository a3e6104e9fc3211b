import { invalidRequest, type Limits, type ProtocolError } from '@plinth-mcp/envelope';

/** The error for a body that did not arrive in time. */
export function tooSlow({ receiveMs }: Limits): ProtocolError {
  const message = `The request did not arrive within ${receiveMs} ms (limits.receiveMs)`;
  return invalidRequest(message, { status: 408, headers: { connection: 'close' } });
}

/** The error for a body that the host framework has used up. */
export function alreadyRead(): ProtocolError {
  return invalidRequest('The host read the request body and did not pass it on to the MCP handler', { status: 500 });
}
