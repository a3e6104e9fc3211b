import type { CallToolResult, ContentBlock } from '@plinth-mcp/envelope';
import { blockOf, type Content } from './content.js';

/** What goes with a tool's structured value. */
export interface Extras {
  readonly content: readonly ContentBlock[];
  /** The content already says what the value says, so the value needs no text of its own. */
  readonly standsAlone?: boolean;
  readonly isError?: boolean | undefined;
}

/** A tool's structured value together with content. */
export class Reply<T> {
  readonly #value: T;
  readonly extras: Extras;

  constructor(value: T, extras: Extras) {
    this.#value = value;
    this.extras = extras;
  }

  get value(): T {
    return this.#value;
  }
}

/** Sends content, such as an image or a link, beside a tool's structured value. */
export function withContent<const T>(value: T, ...content: readonly (string | Content)[]): Reply<T> {
  return new Reply(value, { content: content.map(blockOf) });
}

/** Returns another tool's result as this tool's. With `output`, its structured content is still checked. */
export function relayResult({ content, structuredContent, isError }: CallToolResult): Reply<never> {
  return new Reply(structuredContent as never, { content, standsAlone: true, isError });
}
