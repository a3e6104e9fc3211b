import type { Call } from '@plinth-mcp/registry';
import { z } from 'zod';
import { type How, start, tool } from '../app.fixture.js';
import type { AppOptions } from '../index.js';

export const form = (message = 'Name?') => ({ message, schema: z.object({ name: z.string().min(2) }) });
export const accept = (name: string) => ({ action: 'accept', content: { name } });
export const keysOf = ({ result }: { result: { inputRequests?: object } }) => Object.keys(result.inputRequests ?? {});

/** Serves `handler` as the tool "t". Each `round` sends the state that the one before got. */
export async function asking(
  handler: (call: Call) => unknown,
  options: Partial<AppOptions> = {},
  settings: Parameters<typeof tool>[1] = {},
) {
  const capabilities = [tool('t', { run: (_, call) => handler(call), ...settings }), ...(options.capabilities ?? [])];
  const started = await start({ ...options, capabilities });
  let requestState: string | undefined;
  async function round(inputResponses?: object, how?: How) {
    const reply = await started.rpc('tools/call', { name: 't', requestState, inputResponses }, how);
    requestState = reply.result?.requestState ?? requestState;
    return reply;
  }
  return { ...started, round };
}
