type ToolResult = { content: { type: 'text'; text: string }[]; structuredContent?: Record<string, unknown> };

/** Puts a handler's value in the wire shape, for the contenders that leave this to the author. */
export function toolResult(value: unknown): ToolResult {
  if (typeof value === 'string') return { content: [{ type: 'text', text: value }] };
  const structuredContent = value as Record<string, unknown>;
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent };
}
