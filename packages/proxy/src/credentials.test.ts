import { ProtocolError } from '@plinth-mcp/envelope';
import { type Call, defineResourceTemplate, provide, ToolError, token } from '@plinth-mcp/registry';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { auth, gateway, namesOf, proxied, serve, tool } from './gateway.fixture.js';
import { proxy, type UrlProxyOptions } from './index.js';

describe('credentials', () => {
  const whoami = tool('whoami', {
    run: (_, { http }) => ({ token: http?.headers.authorization, cookie: http?.headers.cookie }),
  });

  it("sends the operator's, and none of the caller's", async () => {
    const { connect } = await proxied(
      [whoami],
      { headers: { Authorization: 'Bearer operator' } },
      { upstream: { auth }, gateway: { auth } },
    );
    expect(await connect({ token: 'ann', headers: { cookie: 'a=1' } }).run('up__whoami')).toEqual({
      token: 'Bearer operator',
    });
  });

  it("makes them for each caller from a request's service, and shows each only their own lists", async () => {
    const only = (name: string, ...ids: string[]) =>
      tool(name, { guard: ({ principal }) => ids.includes(principal?.id ?? '') });
    const notes = defineResourceTemplate({
      name: 'note',
      uriTemplate: 'x://notes/{owner}',
      list: (_, { principal }) => [{ name: 'note', uri: `x://notes/${principal?.id}` }],
      read: ({ owner }) => owner,
    });
    const capabilities = [whoami, only('audit', 'operator', 'up-ann'), notes];
    const upstream = await serve({
      capabilities,
      server: { auth: (http) => (http.headers.authorization?.includes('eve') ? undefined : auth(http)) },
    });
    const Key = token<string>('key');
    const loader = proxy({
      name: 'up',
      url: upstream.url,
      needs: { key: Key },
      headers: ({ services }) => ({ authorization: `Bearer ${services.key.trim()}` }),
      listHeaders: { authorization: 'Bearer operator' },
    });
    const providers = [provide(Key, { lifetime: 'request', create: (_, { principal }) => `up-${principal?.id}` })];
    const { connect } = await gateway(loader, { auth }, { providers });
    async function seenBy(id: string) {
      const client = connect({ token: id });
      return { tools: namesOf(await client.listTools()), uris: (await client.listResources()).map(({ uri }) => uri) };
    }
    const [ann, bob, eve] = await Promise.all(['ann', 'bob', 'eve'].map(seenBy));
    expect({ ann, bob, eve }).toEqual({
      ann: { tools: ['up__audit', 'up__whoami'], uris: ['x://notes/up-ann'] },
      bob: { tools: ['up__whoami'], uris: ['x://notes/up-bob'] },
      eve: { tools: [], uris: [] },
    });
    expect(await connect({ token: 'bob' }).run('up__whoami')).toEqual({ token: 'Bearer up-bob' });
  });
});

describe('credentials that an upstream repeats', () => {
  it('reach neither the caller nor the log', async () => {
    const said = ({ http }: Call) => `Refused ${http?.headers.authorization} at ${new URL(`${http?.url}`).search}`;
    const failing = (name: string, errorOf: (text: string) => Error) =>
      tool(name, { run: (_, call) => Promise.reject(errorOf(said(call))) });
    const upstream = await serve({
      capabilities: [
        failing('result', (text) => new ToolError(text)),
        failing('error', (text) => new ProtocolError(1234, text, { data: { text } })),
        failing('logged', (text) => new ProtocolError(1234, text, { status: 502 })),
      ],
    });
    const headers = { authorization: 'Bearer a-long-secret-token' };
    const { client, logs } = await gateway(proxy({ name: 'up', url: `${upstream.url}?k=a%2Flong%2Fsecret`, headers }));
    const text = 'Refused Bearer [hidden] at ?k=[hidden]';
    await expect(client.run('up__result')).rejects.toThrow(text);
    await expect(client.run('up__error')).rejects.toMatchObject({ message: text, data: { text } });
    await expect(client.run('up__logged')).rejects.toThrow('may have taken effect');
    expect(logs).toEqual([`A request to an upstream failed ${text}`]);
  });
});

describe("a caller's list", () => {
  async function listsByScope() {
    const pay = tool('pay', { guard: ({ principal }) => principal?.id !== 'reader' });
    const options: Partial<UrlProxyOptions> = {
      headers: ({ principal }) => ({ authorization: `Bearer ${principal?.scopes[0]}` }),
      listHeaders: { authorization: 'Bearer operator' },
    };
    return proxied([tool('find'), pay], options, { upstream: { auth }, gateway: { auth } });
  }

  it('is not shown for another token of the same user', async () => {
    const { connect } = await listsByScope();
    expect(namesOf(await connect({ token: 'ann+writer' }).listTools())).toEqual(['up__find', 'up__pay']);
    expect(namesOf(await connect({ token: 'ann+reader' }).listTools())).toEqual(['up__find']);
  });

  it('outlasts the upstream, and the log says why a new caller has none', async () => {
    const { connect, upstream, logs } = await listsByScope();
    await connect({ token: 'ann+reader' }).listTools();
    upstream.stop();
    const now = performance.now.bind(performance);
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 60_000);
    onTestFinished(() => later.mockRestore());
    expect(await connect({ token: 'bob+reader' }).listTools()).toEqual([]);
    expect(logs.join()).toContain('The request to http://127.0.0.1');
    await expect(connect({ token: 'ann+reader' }).run('up__find')).rejects.toThrow('is unavailable');
  });
});
