import type { GetPromptResult } from '@plinth-mcp/envelope';
import type { Message, Prompt } from '../definitions/prompt.js';
import { blockOf, Content } from './content.js';

/** Turns what a prompt returned into its result. */
export function renderPrompt(returned: unknown, { description }: Prompt): GetPromptResult {
  const messages = (Array.isArray(returned) ? returned : [returned]) as readonly Message[];
  return { description, messages: messages.map(renderMessage) };
}

function renderMessage(message: Message): GetPromptResult['messages'][number] {
  if (typeof message === 'string' || message instanceof Content) return { role: 'user', content: blockOf(message) };
  const content = blockOf(message.content);
  if (!content) throw new TypeError("A message's content must be a string, or come from a builder such as image()");
  return { role: message.role, content };
}
