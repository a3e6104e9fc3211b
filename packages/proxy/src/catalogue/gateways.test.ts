import { toolsets } from '@plinth-mcp/toolsets';
import { expect, it } from 'vitest';
import { auth, gateway, proxied, scripted, tool } from '../gateway.fixture.js';
import { proxy, type UrlProxyOptions } from '../index.js';

const refusal = 'cannot be called through this tool';
const forDrop = (settings: object) => ({
  customize: ({ name }: { name: string }) => (name === 'drop' ? settings : undefined),
});

async function behindToolsets(options: Partial<UrlProxyOptions>, listed: 'all'[] = []) {
  const upstream = { use: [toolsets({ writes: true, default: listed })] };
  const { connect } = await proxied([tool('find'), tool('drop')], options, { upstream, gateway: { auth } });
  const client = connect({ token: 'ann+write' });
  return { client, callByName: (name: unknown) => client.run('up__call_write_tool', { name }) };
}

it.each<{ rule: string; options: Partial<UrlProxyOptions> }>([
  { rule: '`exclude`', options: { exclude: ['drop'] } },
  { rule: 'an `include` list', options: { include: ['call_write_tool', 'find'] } },
  { rule: 'an `include` function', options: { include: ({ name }) => name !== 'drop' } },
  { rule: 'a scope', options: forDrop({ scopes: ['admin'] }) },
  { rule: 'a guard', options: forDrop({ guard: () => false }) },
])("an upstream's gateway is no way around $rule", async ({ options }) => {
  const { callByName } = await behindToolsets(options);
  expect(await callByName('find')).toBe('find');
  await expect(callByName('drop')).rejects.toThrow(refusal);
  await expect(callByName(['drop'])).rejects.toThrow(refusal);
});

it('a gateway calls a tool whose scopes it has too', async () => {
  const { callByName } = await behindToolsets({ customize: () => ({ scopes: ['write'] }) });
  expect(await callByName('drop')).toBe('drop');
});

it('a tool that the upstream lists is called only by its own name', async () => {
  const { client, callByName } = await behindToolsets({}, ['all']);
  await expect(callByName('find')).rejects.toThrow(refusal);
  expect(await client.run('up__find')).toBe('find');
});

it("other servers' gateways are recognised, and ordinary tools are not taken for one", async () => {
  const taking = (parameter: string) => ({ type: 'object', properties: { [parameter]: { type: 'string' } } });
  const { url } = await scripted({
    'tools/list': {
      tools: [
        { name: 'executeTool', inputSchema: taking('toolName') },
        { name: 'create_tool', inputSchema: taking('name') },
      ],
    },
    'tools/call': { content: [{ type: 'text', text: 'Done' }] },
  });
  const { client } = await gateway(proxy({ name: 'up', url, exclude: ['drop'] }));
  await expect(client.run('up__executeTool', { toolName: 'drop' })).rejects.toThrow(refusal);
  expect(await client.run('up__create_tool', { name: 'drop' })).toBe('Done');
});
