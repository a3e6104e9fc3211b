import { describe, expect, it, vi } from 'vitest';
import { gate, gateway, listen, namesOf, proxied, serve, tool } from '../gateway.fixture.js';
import { proxy } from '../index.js';

describe('an upstream that is down', () => {
  it('holds up neither boot nor readiness, and is served once it answers', async () => {
    const upstream = await serve({ capabilities: [tool('late')] });
    const awake = gate();
    const asleep = await listen(
      (request, response) => void awake.opened.then(() => upstream.http.emit('request', request, response)),
    );
    const { app, client } = await gateway([
      proxy({ name: 'slow', url: asleep.url, bootMs: 20 }),
      proxy({ name: 'up', url: upstream.url }),
    ]);
    expect({ ready: await app.ready(), tools: namesOf(await client.listTools()) }).toEqual({
      ready: true,
      tools: ['up__late'],
    });
    awake.open();
    await vi.waitFor(async () => expect(await client.run('slow__late')).toBe('late'), 5000);
  });

  it('keeps its tools listed, and fails their calls without giving its address away', async () => {
    const { client, upstream, app } = await proxied([tool('find')]);
    upstream.stop();
    await app.servers.default.reload();
    expect(await client.callTool('up__find')).toMatchObject({
      isError: true,
      content: [{ text: 'The upstream server "up" is unavailable. The request may have taken effect' }],
    });
  });
});
