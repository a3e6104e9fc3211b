import type { Matches } from '../json/node.js';
import { forLongText } from './long-text.js';

/** Compiles a schema's `pattern`, in place of JavaScript's own engine. */
export type PatternEngine = (pattern: string) => { test(text: string): boolean };

/** Compiles a pattern with the `u` flag, or without it if it has escapes such as `\:` that the flag forbids. */
export function compilePattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u');
  } catch {
    return new RegExp(pattern);
  }
}

/** Tests text against patterns, each of which is compiled once. */
export function matcher(engine: PatternEngine = (pattern) => forLongText(compilePattern(pattern))): Matches {
  const compiled = new Map<string, ReturnType<PatternEngine>>();
  return (pattern, text) => {
    if (!compiled.has(pattern)) compiled.set(pattern, engine(pattern));
    return compiled.get(pattern)?.test(text) === true;
  };
}
