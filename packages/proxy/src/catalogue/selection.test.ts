import { defineResource, defineResourceTemplate } from '@plinth-mcp/registry';
import { expect, it } from 'vitest';
import { auth, namesOf, proxied, tool } from '../gateway.fixture.js';
import type { CapabilitySettings, ProxyOptions } from '../index.js';

it('selects, renames and protects capabilities', async () => {
  const settings: Record<string, CapabilitySettings & { name?: string }> = {
    drop: { scopes: ['admin'] },
    mine: { name: 'own', guard: ({ principal }) => principal?.id === 'ann' },
  };
  const customize: ProxyOptions['customize'] = ({ name }) => settings[name];
  const options = { prefix: '', exclude: ['raw', 'rwa'], customize };
  const { connect, logs } = await proxied(
    ['drop', 'mine', 'raw'].map((name) => tool(name)),
    options,
    { gateway: { auth } },
  );
  expect(namesOf(await connect({ token: 'ann' }).listTools())).toEqual(['drop', 'own']);
  expect(namesOf(await connect({ token: 'bob' }).listTools())).toEqual(['drop']);
  await expect(connect({ token: 'bob' }).run('drop')).rejects.toMatchObject({ status: 403 });
  expect(await connect({ token: 'bob+admin' }).run('drop')).toBe('drop');
  expect(logs).toEqual(['The upstream has nothing named "rwa"']);
});

it('lets no template read what is excluded', async () => {
  const { client } = await proxied(
    [
      defineResource({ name: 'secret', uri: 'x://secret', read: () => 'secret' }),
      defineResourceTemplate({ name: 'admin', uriTemplate: 'x://admin/{id}', read: () => 'admin' }),
      defineResourceTemplate({ name: 'any', uriTemplate: 'x://{+path}', read: () => 'open' }),
    ],
    { exclude: ['secret', 'admin', 'x://unlisted'] },
  );
  for (const uri of ['x://secret', 'x://%73ecret', 'x://admin/1', 'x://unlisted']) {
    await expect(client.readResource(uri)).rejects.toThrow('Unknown resource');
  }
  expect((await client.readResource('x://other')).contents).toMatchObject([{ text: 'open' }]);
  expect(await client.listResources()).toEqual([]);
});

it('lets no template read a resource whose scopes the server cannot enforce', async () => {
  const { client } = await proxied(
    [
      defineResource({ name: 'secret', uri: 'x://secret', read: () => 'secret' }),
      defineResourceTemplate({ name: 'any', uriTemplate: 'x://{id}', read: () => 'open' }),
    ],
    { customize: ({ name }) => (name === 'secret' ? { scopes: ['admin'] } : undefined) },
  );
  await expect(client.readResource('x://secret')).rejects.toThrow('Unknown resource');
});
