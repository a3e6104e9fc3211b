import { defineTool, ToolError } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { createFetchHandler } from '@plinth-mcp/transport/fetch';
import { z } from 'zod';

/** Filled in by the bundler, since runtimes have no common way to pass a secret. */
declare const STATE_KEYS: string[] | undefined;
declare const navigator: { readonly userAgent: string };

const here = () => `${navigator.userAgent} ${globalThis.process?.pid ?? ''}`;

const bookTrip = defineTool({
  name: 'book_trip',
  input: z.object({ traveller: z.string() }),
  output: z.object({ booking: z.string(), servedBy: z.array(z.string()) }),
  async run({ traveller }, call) {
    const first = await call.once('first', here);
    const where = await call.ask('where', { message: 'Where to?', schema: z.object({ city: z.string() }) });
    const second = await call.once('second', here);
    const stay = await call.ask('stay', { message: 'How long?', schema: z.object({ nights: z.int() }) });
    if (where.action !== 'accept' || stay.action !== 'accept') throw new ToolError('The trip was called off');
    call.progress({ progress: 1, total: 1 });
    const booking = `${traveller}: ${stay.value.nights} nights in ${where.value.city}`;
    return { booking, servedBy: [first, second, here()] };
  },
});

export const app = await createApp({
  info: { name: 'trips', version: '1.0.0' },
  capabilities: [bookTrip],
  stateKeys: STATE_KEYS,
});

export default { fetch: createFetchHandler(app) };
