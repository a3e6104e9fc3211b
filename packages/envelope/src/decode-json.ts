import { keepLostDigitsVisible } from './decode-json-numbers.js';
import { ErrorCode, invalidRequest, ProtocolError } from './errors.js';
import { hasMoreBracketsThan, MOST_BYTES_PER_CHARACTER, measureJson } from './measure-json.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });
const SMALL_TEXT = 8192;
// Whatever a text of this length holds, it is parsed in a few milliseconds.
const MODERATE_TEXT = 262_144;

/** The memory that parsed messages may take. */
export interface ParseBudget {
  /** How much may be reserved without need. While there is that much, measuring a message is not worth its time. */
  readonly spareBytes: number;
  /** Hears about how many bytes a message will take, before it is parsed. Throws if there is no room. */
  reserve(bytes: number): void;
}

/**
 * Turns the bytes of a message into a JSON value nested at most `maxDepth` deep, or throws a `ProtocolError`. Unless
 * the message is small, its memory is first reserved in `budget`.
 */
export function decodeJson(bytes: Uint8Array, maxDepth: number, budget?: ParseBudget): unknown {
  const text = textOf(bytes);
  if (text.length <= SMALL_TEXT && !hasMoreBracketsThan(text, maxDepth)) return parse(text);

  const mostBytes = text.length * MOST_BYTES_PER_CHARACTER;
  if (text.length <= MODERATE_TEXT && (!budget || mostBytes <= budget.spareBytes)) {
    budget?.reserve(mostBytes);
    const value = parse(text);
    if (isDeeperThan(value, maxDepth)) throw tooDeep(maxDepth);
    return value;
  }

  // Measured on the text, because parsing millions of brackets would already have taken the memory.
  const { depth, structureBytes } = measureJson(text, maxDepth);
  if (depth > maxDepth) throw tooDeep(maxDepth);
  // One character outside ASCII can make every other take two bytes.
  budget?.reserve(structureBytes + (text.length === bytes.length ? 1 : 2) * text.length);
  return parse(text);
}

function textOf(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new ProtocolError(ErrorCode.ParseError, 'The message is not valid UTF-8');
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(keepLostDigitsVisible(text));
  } catch (error) {
    throw new ProtocolError(ErrorCode.ParseError, `The message is not valid JSON: ${(error as Error).message}`);
  }
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) {
    for (const item of value) if (isDeeperThan(item, levels - 1)) return true;
  } else for (const key in value) if (isDeeperThan(value[key as never], levels - 1)) return true;
  return false;
}

/** The error for a message that is nested past the limit. */
export function tooDeep(maxDepth: number): ProtocolError {
  return invalidRequest(`The message is nested more than ${maxDepth} levels deep (limits.jsonDepth)`);
}
