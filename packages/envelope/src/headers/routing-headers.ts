import type { RequestMessage } from '../message.js';
import { decodeHeaderValue, disagreement, type HttpHeaders } from './header-value.js';

/** For each of the protocol's methods that needs `Mcp-Name`, the parameter that the header repeats. */
export const NAME_PARAMS: ReadonlyMap<string, string> = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);

/** Throws unless the standard headers are there and agree with the body. */
export function checkRoutingHeaders(
  headers: HttpHeaders,
  { method, params, exchange }: RequestMessage,
  nameParams: ReadonlyMap<string, string> = NAME_PARAMS,
): void {
  const version = headers['mcp-protocol-version'];
  if (version !== exchange.version) throw disagreement('MCP-Protocol-Version', version, exchange.version);
  if (headers['mcp-method'] !== method) throw disagreement('Mcp-Method', headers['mcp-method'], method);

  const nameParam = nameParams.get(method);
  const name = nameParam && params[nameParam];
  // A name that is not text is the body's fault, and the method says so.
  if (typeof name !== 'string') return;
  const header = headers['mcp-name'];
  const decoded = header && decodeHeaderValue('Mcp-Name', header);
  if (decoded !== name) throw disagreement('Mcp-Name', decoded, name);
}
