// On stdio only the id tells a client which call an error is for, so even a message that is too large to parse needs it.
// Beside `params` a request has only short members, which puts the id near one end or the other.

import { type RequestId, readId } from '@plinth-mcp/envelope/unstable';

/** How much of each end of a line is searched for its id. */
export const PEEK_BYTES = 512;

const SCALAR = String.raw`\s*(?:"(?:[^"\\]|\\.)*"|-?\d+)\s*`;
const MEMBER = String.raw`\s*"\w+"\s*:${SCALAR}`;
const AT_THE_START = new RegExp(String.raw`^\s*\{(?:${MEMBER},)*?\s*"id"\s*:(${SCALAR})[,}]`);
const AT_THE_END = new RegExp(String.raw`,\s*"id"\s*:(${SCALAR})(?:,${MEMBER})*\}\s*$`);

const utf8 = new TextDecoder();

/** The id of a message that has it before `params`. */
export function idAtStart(bytes: Uint8Array): RequestId | undefined {
  return idIn(AT_THE_START, bytes.subarray(0, PEEK_BYTES));
}

/** The id of a message that has it after `params`. */
export function idAtEnd(bytes: Uint8Array): RequestId | undefined {
  return idIn(AT_THE_END, bytes.subarray(-PEEK_BYTES));
}

function idIn(pattern: RegExp, bytes: Uint8Array): RequestId | undefined {
  try {
    return readId({ method: '', id: JSON.parse(pattern.exec(utf8.decode(bytes))?.[1] ?? 'null') });
  } catch {
    return undefined;
  }
}
