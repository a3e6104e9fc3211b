import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { accept, connectHttp } from '@plinth-mcp/client';
import { expect, test, vi } from 'vitest';
import { connectOfficial } from './official.js';
import { bun, bundleApp, node, type Runtime, workerd } from './trip/runtimes.js';

const booking = 'Zoë: 3 nights in Tromsø';

test.each([
  { name: 'Cloudflare-Workers', runtime: workerd },
  { name: 'Bun', runtime: bun },
])('the app runs in $name, with its questions, progress and errors', async ({ name, runtime }) => {
  const answers = { where: accept({ city: 'Tromsø' }), stay: accept({ nights: 3 }) };
  await using client = connectHttp(`${await runtime(bundleApp())}/mcp`, { answers });
  expect(await client.listTools()).toMatchObject([{ name: 'book_trip' }]);
  await expect(client.run('book_trip', { traveller: 7 })).rejects.toThrow('traveller');
  await expect(client.request('no/such')).rejects.toMatchObject({ code: -32601, status: 404 });

  // Enough calls for the validators to be compiled, where the runtime allows that.
  const calls = 60;
  const onProgress = vi.fn();
  const servedBy = Array(3).fill(expect.stringContaining(name));
  for (let call = 0; call < calls; call++) {
    expect(await client.run('book_trip', { traveller: 'Zoë' }, { onProgress })).toEqual({ booking, servedBy });
  }
  expect(onProgress).toHaveBeenCalledTimes(calls);
});

/** Books with the official client, behind a balancer that sends each request to the next process. */
async function bookAcross(runtimes: Runtime[]): Promise<string[]> {
  const bundle = bundleApp([crypto.randomUUID()]);
  const origins = await Promise.all(runtimes.map((runtime) => runtime(bundle)));
  let turn = 0;
  const transport = new StreamableHTTPClientTransport(new URL(`${origins[0]}/mcp`), {
    fetch: (_, init) => fetch(`${origins[turn++ % origins.length]}/mcp`, init),
  });
  const client = await connectOfficial(transport, async ({ params }) => ({
    action: 'accept',
    content: Object.fromEntries([params.message === 'Where to?' ? ['city', 'Tromsø'] : ['nights', 3]]),
  }));
  const { structuredContent } = await client.callTool({ name: 'book_trip', arguments: { traveller: 'Zoë' } });
  expect(structuredContent).toMatchObject({ booking });
  return (structuredContent as { servedBy: string[] }).servedBy;
}

test('three rounds complete on three processes', async () => {
  expect(new Set(await bookAcross([node, node, node])).size).toBe(3);
});

test('three rounds complete on three runtimes', async () => {
  const names = (await bookAcross([node, workerd, bun])).map((server) => server.split(/[/ ]/)[0]);
  expect(names.sort()).toEqual(['Bun', 'Cloudflare-Workers', 'Node.js']);
});
