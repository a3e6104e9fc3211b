import type { GetPromptResult } from '@plinth-mcp/envelope';
import type { Message, Prompt } from '../definitions/prompt.js';
import { blockOf, isContent } from './content.js';

/** Turns what a prompt returned into its result. */
export function renderPrompt(returned: unknown, { description }: Prompt): GetPromptResult {
  const messages = (Array.isArray(returned) ? returned : [returned]) as readonly Message[];
  return { description, messages: messages.map(renderMessage) };
}

function renderMessage(message: Message): GetPromptResult['messages'][number] {
  if (isContent(message)) return { role: 'user', content: blockOf(message) };
  const { role, content } = message ?? {};
  if ((role === 'user' || role === 'assistant') && isContent(content)) return { role, content: blockOf(content) };
  throw new TypeError(
    "A message must be a string, content from a builder such as image(), or { role: 'user' | 'assistant', content } with one of those",
  );
}
