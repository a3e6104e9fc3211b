import { ErrorCode, invalidRequest, ProtocolError } from './errors.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Turns the bytes of a message into a JSON value nested at most `maxDepth` deep, or throws a `ProtocolError`. */
export function decodeJson(bytes: Uint8Array, maxDepth: number): unknown {
  let text: string;
  try {
    text = utf8.decode(bytes);
  } catch {
    throw new ProtocolError(ErrorCode.ParseError, 'The message is not valid UTF-8');
  }
  // Checked on the text, because parsing millions of open brackets would already have taken the memory.
  if (hasMoreBracketsThan(text, maxDepth) && isDeeperThan(text, maxDepth)) {
    throw invalidRequest(`The message is nested more than ${maxDepth} levels deep (limits.jsonDepth)`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ProtocolError(ErrorCode.ParseError, `The message is not valid JSON: ${(error as Error).message}`);
  }
}

function hasMoreBracketsThan(text: string, limit: number): boolean {
  let count = 0;
  for (let at = text.indexOf('{'); at !== -1 && count <= limit; at = text.indexOf('{', at + 1)) count++;
  for (let at = text.indexOf('['); at !== -1 && count <= limit; at = text.indexOf('[', at + 1)) count++;
  return count > limit;
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

function isDeeperThan(text: string, limit: number): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) {
      for (at++; at < text.length; at++) {
        const inner = text.charCodeAt(at);
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) at++;
      }
    } else if (char === OPEN_BRACE || char === OPEN_BRACKET) {
      if (++depth > limit) return true;
    } else if (char === CLOSE_BRACE || char === CLOSE_BRACKET) depth--;
  }
  return false;
}
