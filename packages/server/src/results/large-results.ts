import type { CallToolResult } from '@plinth-mcp/envelope';
import { gateway } from '@plinth-mcp/registry';
import type { ServerRequest } from '../api/request.js';
import type { EncodedResult } from './encoder.js';

/** The size at which some clients cut or refuse a result. A shorter JSON text has fewer tokens. */
export const LARGE_RESULT_TOKENS = 25_000;

const ASCII_PER_TOKEN = 4;
const SAMPLES = 251;

/** Names each tool of a server in the log once, when it gives a result that is too large for some clients. */
export class LargeResultLog {
  readonly #named = new Set<string>();

  note({ capability, parent, logger }: ServerRequest, { result, structuredJson = '' }: EncodedResult): void {
    if (!capability || this.#named.has(capability.name) || gateway.read(capability)) return;
    // A called tool's result stays with its caller, unless that only passes it on.
    if (parent?.capability && !gateway.read(parent.capability)) return;
    const texts = (result as CallToolResult).content.map((block) => {
      const { text } = (block.type === 'resource' ? block.resource : block) as { text?: string };
      return text ?? '';
    });
    const tokens = [structuredJson, ...texts].reduce((sum, text) => sum + estimateTokens(text), 0);
    if (tokens <= LARGE_RESULT_TOKENS) return;
    this.#named.add(capability.name);
    logger.warn(
      { code: 'large-result', tokens },
      `The tool "${capability.name}" gave a result of about ${tokens} tokens, and some clients cut or refuse one of ` +
        `over ${LARGE_RESULT_TOKENS}. Return less, or add resultBudget() from @plinth-mcp/budget to the server's \`use\`.`,
    );
  }
}

/** A character outside ASCII counts as a token. Reading all of a long text would take as long as sending it. */
function estimateTokens(text: string): number {
  const stride = Math.max(1, text.length / SAMPLES);
  let tokens = 0;
  for (let at = 0; at < text.length; at += stride)
    tokens += text.charCodeAt(Math.floor(at)) < 0x80 ? 1 / ASCII_PER_TOKEN : 1;
  return Math.ceil(tokens * stride);
}
