import { ProtocolError } from '@plinth-mcp/envelope';
import { Agent } from 'undici';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectHttp, ServerError } from '../index.js';
import { scripted } from '../scripted-server.fixture.js';

describe('refusals', () => {
  it('carries the code, data, status, challenge and wait', async () => {
    const { client } = await scripted((_, response) =>
      response
        .writeHead(403, { 'www-authenticate': 'Bearer scope="a"', 'retry-after': '2' })
        .end('{"error":{"code":7,"message":"No","data":[1]}}'),
    );
    const error = await client.discover().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ServerError);
    expect(error).not.toBeInstanceOf(ProtocolError);
    expect(error).toMatchObject({ code: 7, data: [1], status: 403, challenge: 'Bearer scope="a"', retryAfterMs: 2000 });
  });

  it.each(['<h1>Log in</h1>', '{"error":"invalid_token"}', ''])('takes the body %j of a proxy', async (body) => {
    const { client } = await scripted((_, response) => response.writeHead(401).end(body));
    await expect(client.discover()).rejects.toMatchObject({ name: 'ServerError', status: 401, code: undefined });
  });

  it.each([
    { supported: ['2026-07-28'], sent: 2 },
    { supported: ['2030-01-01'], sent: 1 },
  ])('sends $sent times to a server that refuses the version and lists $supported', async ({ supported, sent }) => {
    const error = { code: -32022, message: 'Unsupported', data: { supported } };
    const { client, heard } = await scripted((_, response) => response.writeHead(400).end(JSON.stringify({ error })));
    await expect(client.discover()).rejects.toMatchObject({ code: -32022 });
    expect(heard).toHaveLength(sent);
  });

  it('follows no redirect', async () => {
    const other = await scripted(() => ({}));
    const { client } = await scripted((_, response) => response.writeHead(307, { location: other.url }).end(), {
      token: 'secret',
    });
    await expect(client.discover()).rejects.toThrow(other.url);
    expect(other.heard).toEqual([]);
  });

  it('names a server that hangs up, and not the query of its URL', async () => {
    const { url } = await scripted((_, response) => response.destroy());
    const client = connectHttp(`${url}?key=secret`);
    onTestFinished(() => client.close());
    const error = await client.discover().catch((thrown) => thrown);
    expect(error).toMatchObject({ reason: 'connection', message: expect.stringContaining(new URL(url).origin) });
    expect(error.message).not.toContain('secret');
  });

  it('refuses bad settings at once', () => {
    expect(() => connectHttp('localhost:3000/mcp')).toThrow('http://');
    expect(() => connectHttp('http://me:secret@localhost/mcp')).toThrow('`token`');
    expect(() => connectHttp('http://localhost/mcp', { timeoutMs: Number.NaN })).toThrow('timeoutMs');
  });
});

it('never sends a request that was cancelled while it waited, and leaves a given dispatcher open', async () => {
  const dispatcher = new Agent({ connections: 1 });
  onTestFinished(() => dispatcher.close());
  const { client, heard } = await scripted(() => ({}), { dispatcher });
  const controller = new AbortController();
  const cancelled = client.request('first', {}, { signal: controller.signal });
  controller.abort('no');
  await expect(cancelled).rejects.toBe('no');
  await client.request('second');
  expect(heard.map(({ method }) => method)).toEqual(['second']);
  await client.close();
  expect(dispatcher.destroyed).toBe(false);
});
