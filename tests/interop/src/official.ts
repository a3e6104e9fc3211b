import { Client, type Transport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';

/** Connects the official client for the length of the test. With `answer`, it takes forms. */
export async function connectOfficial(
  transport: Transport,
  answer?: (request: {
    params: { message: string };
  }) => Promise<{ action: 'accept'; content: Record<string, string | number | boolean> }>,
): Promise<Client> {
  const client = new Client(
    { name: 'interop', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' }, capabilities: answer ? { elicitation: { form: {} } } : {} },
  );
  if (answer) client.setRequestHandler('elicitation/create', answer);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}
