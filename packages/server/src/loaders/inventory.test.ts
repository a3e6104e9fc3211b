import { type Capability, token } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { boot, gate, start, tool } from '../app.fixture.js';
import type { Loader } from '../index.js';

async function loading(first: Capability[]) {
  const load = vi.fn<Loader['load']>(() => first);
  const started = await start({
    capabilities: [tool('fixed')],
    server: { loaders: [{ name: 'l', load }] },
    limits: { handlerMs: 300 },
  });
  return { ...started, load, loader: () => started.app.describe().servers[0]?.loaders[0] };
}

test('a set is served from boot on, and replaced whole', async () => {
  const { load, server, toolNames, call } = await loading([tool('a'), tool('b')]);
  expect(await toolNames()).toEqual(['a', 'b', 'fixed']);
  load.mockReturnValue([tool('b', { run: () => 'new' }), tool('c')]);
  await server.reload();
  expect(await toolNames()).toEqual(['b', 'c', 'fixed']);
  expect((await call('b')).text).toBe('new');
  expect((await call('a')).error.code).toBe(-32602);
});

test('a loader that fails, hangs or breaks a boot rule keeps its last good set', async () => {
  const { load, server, toolNames, loader, logs } = await loading([tool('good')]);
  const withNew = (bad: unknown) => () => [tool('new'), bad as Capability];
  const failures: [Loader['load'], string][] = [
    [() => Promise.reject('down'), 'down'],
    [() => new Promise(() => {}), 'limits.handlerMs'],
    [() => undefined as never, 'must return a list'],
    [withNew(tool('fixed')), '[duplicate-name]'],
    [withNew({ name: 'plain' }), 'must return a list'],
    [withNew(tool('t', { scopes: ['s'] })), '[scopes-without-auth]'],
    [withNew(tool('t', { needs: { db: token('db') } })), '[missing-provider]'],
    [withNew(tool('t', { output: z.date() })), '[unpublishable-schema]'],
    [withNew(tool('t', { server: 'other' })), '[claimed-twice]'],
  ];
  for (const [failure, why] of failures) {
    load.mockImplementationOnce(failure);
    await server.reload();
    expect(loader()?.error).toContain(why);
    expect(logs.splice(0)).toMatchObject([{ level: 'error', loader: 'l' }]);
    expect(await toolNames()).toEqual(['fixed', 'good']);
  }
  await server.reload();
  expect(loader()?.error).toBeUndefined();
});

test('a failure is logged with its stack once, until it changes or the loader recovers', async () => {
  const load = vi.fn<Loader['load']>(() => []);
  const { server, logs } = await boot({ server: { loaders: [{ name: 'l', load }] } });
  for (const failure of ['away', 'away', 'away', 'refused', undefined, 'refused']) {
    if (failure) load.mockRejectedValueOnce(new Error(failure));
    await server.reload();
  }
  expect(logs.map(({ level, err }) => ({ level, hasError: err !== undefined }))).toEqual([
    { level: 'error', hasError: true },
    { level: 'warn', hasError: false },
    { level: 'warn', hasError: false },
    { level: 'error', hasError: true },
    { level: 'error', hasError: true },
  ]);
});

test('a set is checked against what another loader has loaded meanwhile', async () => {
  const slow: Loader['load'] = async (server, check) => {
    check([tool('same')]);
    await vi.waitFor(() => expect(server.served()).toHaveLength(1), 20_000);
    return [tool('same')];
  };
  const loaders = [
    { name: 'slow', load: slow },
    { name: 'quick', load: () => [tool('same')] },
  ];
  const { app } = await boot({ server: { loaders } });
  expect(app.describe().servers[0]?.loaders).toEqual([
    { name: 'slow', error: expect.stringContaining('[duplicate-name]') },
    { name: 'quick', error: undefined },
  ]);
});

test('a loader can check a part and leave it out, and is warned only of what it adds', async () => {
  const { load, server, toolNames, logs } = await loading([tool('odd.name')]);
  load.mockImplementation((_, check) => [tool('fixed'), tool('fine')].filter((one) => check([one]).length === 0));
  await server.reload();
  expect(await toolNames()).toEqual(['fine', 'fixed']);
  expect(logs).toMatchObject([{ code: 'unportable-name' }]);
});

test('reloads never overlap, and those that wait share one run', async () => {
  const watching = gate<() => Promise<void>>();
  const slow = gate<Capability[]>();
  const load = vi
    .fn<Loader['load']>()
    .mockRejectedValueOnce('down at boot')
    .mockReturnValueOnce(slow.opened)
    .mockReturnValue([tool('newest')]);
  const watch: Loader['watch'] = (changed) => {
    watching.open(changed);
    return () => {};
  };
  const { server } = await boot({ server: { loaders: [{ name: 'l', load, watch }] } });
  expect(await server.dispatch('tools/list')).toMatchObject({ tools: [] });
  const changed = await watching.opened;
  const first = changed();
  await vi.waitFor(() => expect(load).toHaveBeenCalledTimes(2), 20_000);
  const later = [changed(), changed(), server.reload()];
  slow.open([tool('older')]);
  await Promise.all([first, ...later]);
  expect(load).toHaveBeenCalledTimes(3);
  expect(server.served().map(({ definition }) => definition.name)).toEqual(['newest']);
});

test('a loader that fails at boot is retried, and the app is not ready until it has loaded, unless it is optional', async () => {
  const load = vi.fn<Loader['load']>().mockRejectedValue(new Error('away'));
  const required = await boot({ server: { loaders: [{ name: 'l', load }] } });
  const optional = await boot({ server: { loaders: [{ name: 'l', load, optional: true }] } });
  expect({ required: await required.app.ready(), optional: await optional.app.ready() }).toEqual({
    required: false,
    optional: true,
  });
  load.mockResolvedValue([tool('t')]);
  await expect.poll(() => required.app.ready()).toBe(true);
  await expect.poll(() => optional.server.served()).toHaveLength(1);
});
