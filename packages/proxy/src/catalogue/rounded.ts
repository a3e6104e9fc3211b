import type { CallToolResult } from '@plinth-mcp/envelope';

const LONG_DIGITS = /(?<![\d.])\d{16,}/g;
const LONG_NUMBER = /(?<=^|[:,[-])\d{16,}(?=$|[,\]}])/g;

/** Whether parsing has rounded a whole number in a result's structured content, which its text still has in full. */
export function hasRoundedNumber({ content, structuredContent }: CallToolResult): boolean {
  if (structuredContent === undefined) return false;
  const inText = content.flatMap((block) => (block.type === 'text' && block.text.match(LONG_DIGITS)) || []);
  const changed = inText.filter((digits) => String(Number(digits)) !== digits);
  if (changed.length === 0) return false;
  const parsed = new Set(JSON.stringify(structuredContent).match(LONG_NUMBER));
  return changed.some((digits) => parsed.has(String(Number(digits))));
}
