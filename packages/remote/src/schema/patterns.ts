import { quote } from '@plinth-mcp/envelope';
import { RE2JS } from 're2js';
import { TOO_SLOW, withWatchdog } from './watchdog.js';

const MAX_LENGTH = 5000;
const MAX_COUNT = 100;
const MAX_INSTRUCTIONS = 20_000;
const COMPILE_MS = 250;

/**
 * One app's patterns, on a linear-time engine. A time limit would not tame JavaScript's own: it takes exponential
 * time just to compile `(|)(|)(|)…`, and cannot be stopped while it does.
 */
export class Patterns {
  /** How many instructions the largest has. */
  largestSize = 0;
  readonly #compiled = new Map<string, RE2JS>();
  #length = 0;
  #instructions = 0;

  /** Compiles a pattern once. Throws for one that is too large, or that needs backtracking. */
  get(pattern: string): { test(text: string): boolean } {
    const known = this.#compiled.get(pattern);
    if (known) return known;
    this.#length += pattern.length;
    if (this.#length > MAX_LENGTH) throw new Error(`the app's patterns have more than ${MAX_LENGTH} characters`);
    if (this.#compiled.size === MAX_COUNT) throw new Error(`the app has more than ${MAX_COUNT} different patterns`);
    const compiled = withWatchdog(COMPILE_MS, () => compile(pattern));
    if (compiled === TOO_SLOW || this.#instructions + compiled.programSize() > MAX_INSTRUCTIONS) {
      throw new Error(
        `the pattern ${quote(pattern)} makes the app's patterns too large: use maxLength, not long repeats`,
      );
    }
    this.#instructions += compiled.programSize();
    this.largestSize = Math.max(this.largestSize, compiled.programSize());
    this.#compiled.set(pattern, compiled);
    return compiled;
  }
}

function compile(pattern: string): RE2JS {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern));
  } catch (cause) {
    const rule = 'it must be valid in RE2, which has no lookaround or backreference';
    const fix = 'Remove it if a standard `format` such as email or hostname stands beside it, as zod writes them';
    throw new Error(`the pattern ${quote(pattern)} is not supported: ${rule} (${(cause as Error).message}). ${fix}`, {
      cause,
    });
  }
}
