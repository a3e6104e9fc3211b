import { expect, test } from 'vitest';
import { gateway, listen } from './gateway.fixture.js';
import { proxy } from './index.js';

/** Calls an upstream that writes `json` as it is, as a server in another language can. */
async function resultFor(json: string, outputSchema?: object) {
  const listed = { ttlMs: 0, cacheScope: 'private' };
  const results: Record<string, string> = {
    'server/discover': JSON.stringify({ ...listed, supportedVersions: ['2026-07-28'], capabilities: { tools: {} } }),
    'tools/list': JSON.stringify({ ...listed, tools: [{ name: 't', inputSchema: { type: 'object' }, outputSchema }] }),
    'tools/call': `{"content":[{"type":"text","text":${JSON.stringify(json)}}],"structuredContent":${json}}`,
  };
  const { url } = await listen(async (request, response) => {
    const { id, method } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    response.end(`{"id":${JSON.stringify(id)},"result":${results[method]}}`);
  });
  const { client } = await gateway(proxy({ name: 'up', url }));
  const { content, structuredContent, isError } = await client.callTool('up__t');
  return { text: (content[0] as { text: string }).text, structuredContent, isError };
}

test('a whole number that parsing has rounded goes out only as exact text', async () => {
  const text = '{"id":1234567890123456789}';
  expect(await resultFor(text)).toEqual({ text });
  expect(await resultFor(text, { type: 'object' })).toEqual({ text, isError: true });
});

test.each(['{"id":"1234567890123456789"}', '{"id":1234567890123456}'])('%s keeps its structured form', async (text) => {
  expect(await resultFor(text)).toEqual({ text, structuredContent: JSON.parse(text) });
});
