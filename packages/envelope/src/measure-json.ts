import { ObjectLayouts } from './object-layouts.js';

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

// About what V8 spends at worst.
const CONTAINER_BYTES = 56;
const SHARED_KEY_BYTES = 8;
const NEW_KEY_BYTES = 256;
const VALUE_BYTES = 16;

/** No JSON is estimated at more for each of its characters. */
export const MOST_BYTES_PER_CHARACTER = 64;

/** A quick way to know that a text cannot be nested past `limit`. */
export function hasMoreBracketsThan(text: string, limit: number): boolean {
  let count = 0;
  for (let at = text.indexOf('{'); at !== -1 && count <= limit; at = text.indexOf('{', at + 1)) count++;
  for (let at = text.indexOf('['); at !== -1 && count <= limit; at = text.indexOf('[', at + 1)) count++;
  return count > limit;
}

/** How deep JSON text nests, and the memory that its value needs besides the characters. Stops past `maxDepth`. */
export function measureJson(text: string, maxDepth: number): { depth: number; structureBytes: number } {
  const layouts = new ObjectLayouts();
  let textStart = 0;
  let textEnd = 0;
  let level = 0;
  let depth = 0;
  let structureBytes = 0;
  for (let at = 0; at < text.length && depth <= maxDepth; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) {
      textStart = at + 1;
      textEnd = at = endOfString(text, at);
    } else if (char === COLON) {
      structureBytes += layouts.isShared(level, text, textStart, textEnd) ? SHARED_KEY_BYTES : NEW_KEY_BYTES;
      // In broken JSON, colon after colon must not read the same key again.
      textStart = textEnd;
    } else if (char === COMMA) structureBytes += VALUE_BYTES;
    else if (char === CLOSE_BRACE || char === CLOSE_BRACKET) level = Math.max(level - 1, 0);
    else if (char === OPEN_BRACE || char === OPEN_BRACKET) {
      structureBytes += CONTAINER_BYTES;
      if (++level > depth) depth = level;
      layouts.open(level);
    }
  }
  return { depth, structureBytes };
}

/** Where the string that opens at `start` closes. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
