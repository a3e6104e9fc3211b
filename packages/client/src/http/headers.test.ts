import { MetaKey } from '@plinth-mcp/envelope';
import { expect, it, vi } from 'vitest';
import { CACHE, scripted } from '../scripted-server.fixture.js';

const tool = (name: string, properties: object) => ({ name, inputSchema: { type: 'object', properties } });

it('routes by method and name, and asks for a fresh token each time', async () => {
  let issued = 0;
  const { client, heard } = await scripted(() => ({}), {
    token: async () => `t${++issued}\n`,
    headers: { 'X-Team': 'blue' },
    nameParams: { 'acme/get': 'key' },
  });
  await client.request('resources/read', { uri: 'a://é\r\nx: y' });
  await client.request('acme/get', { key: 'k' });
  expect(heard.map(({ headers }) => headers)).toMatchObject([
    {
      accept: 'application/json, text/event-stream',
      authorization: 'Bearer t1',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'resources/read',
      'mcp-name': `=?base64?${Buffer.from('a://é\r\nx: y').toString('base64')}?=`,
      'x-team': 'blue',
    },
    { authorization: 'Bearer t2', 'mcp-name': 'k' },
  ]);
});

it("sends a request's own credentials in place of the client's", async () => {
  const { client, heard } = await scripted(() => ({}), { token: 'operator', headers: { 'X-Team': 'blue' } });
  await client.request('any', {}, { token: 'ann', headers: { 'x-user': 'ann' } });
  await client.request('any', {}, { headers: { Authorization: 'Basic bob', 'x-team': 'red' } });
  await client.request('any');
  expect(
    heard.map(({ headers }) => ({ as: headers.authorization, team: headers['x-team'], user: headers['x-user'] })),
  ).toEqual([
    { as: 'Bearer ann', team: 'blue', user: 'ann' },
    { as: 'Basic bob', team: 'red' },
    { as: 'Bearer operator', team: 'blue' },
  ]);
});

it('passes on `meta`, but not in place of its own keys', async () => {
  const { client, heard } = await scripted(() => ({}), { meta: { 'acme/a': 1 } });
  await client.request('any', {}, { meta: { 'acme/b': 2, progressToken: 9, [MetaKey.version]: 'other' } });
  expect(heard[0]?.params._meta).toMatchObject({ 'acme/a': 1, 'acme/b': 2, [MetaKey.version]: '2026-07-28' });
  expect(heard[0]?.params._meta).not.toHaveProperty('progressToken');
});

it('mirrors marked arguments, and leaves out a tool whose marks are forbidden', async () => {
  const marked = (type: string, name: string) => ({ type, 'x-mcp-header': name });
  const tools = [
    tool('bad', { ratio: marked('number', 'Ratio') }),
    tool('good', {
      n: marked('integer', 'N'),
      no: marked('string', 'No'),
      in: { properties: { on: marked('boolean', 'On') } },
    }),
  ];
  const onWarning = vi.fn();
  const { client, heard } = await scripted(() => ({ ...CACHE, tools, content: [] }), { onWarning });
  expect(await client.listTools()).toEqual([tools[1]]);
  expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/"bad".*"Ratio"/));
  await client.callTool('good', { n: -7, no: null, in: { on: false } });
  const mirrored = Object.entries(heard[1]?.headers ?? {}).filter(([name]) => name.startsWith('mcp-param'));
  expect(Object.fromEntries(mirrored)).toEqual({ 'mcp-param-n': '-7', 'mcp-param-on': 'false' });
});

it('lists the tools and tries once more after a mismatch', async () => {
  const { client, heard } = await scripted(({ method }, response) =>
    method === 'tools/list'
      ? { ...CACHE, tools: [] }
      : response.writeHead(400).end('{"error":{"code":-32020,"message":"Mismatch"}}'),
  );
  await expect(client.callTool('any')).rejects.toMatchObject({ code: -32020, status: 400 });
  expect(heard.map(({ method }) => method)).toEqual(['tools/call', 'tools/list', 'tools/call']);
});
