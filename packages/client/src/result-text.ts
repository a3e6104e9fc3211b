import type { CallToolResult } from '@plinth-mcp/envelope';

/** A result's text blocks, a line each, or `undefined` if it has none. */
export function textOf({ content }: Pick<CallToolResult, 'content'>): string | undefined {
  const texts = content.flatMap((block) => (block.type === 'text' ? block.text : []));
  return texts.length > 0 ? texts.join('\n') : undefined;
}
