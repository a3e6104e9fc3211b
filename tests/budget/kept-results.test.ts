import { allowlist } from '@plinth-mcp/access';
import { budget } from '@plinth-mcp/budget';
import { connectInProcess } from '@plinth-mcp/client';
import { background, tasks } from '@plinth-mcp/tasks';
import { toolsets } from '@plinth-mcp/toolsets';
import { Keyv } from 'keyv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { list, NOT_KEPT, value } from './list.fixture.js';
import { countingStore, outlineIn, readAll, site } from './site.fixture.js';

const auth = () => undefined;

describe('a kept result', () => {
  test('exists for no other user, tenant, server or anonymous caller', async () => {
    const store = new Keyv();
    const [one, twin, other] = await Promise.all(['a', 'a', 'b'].map((name) => site([list], { store }, {}, name)));
    const { id } = outlineIn(await one.as('ann', { tenant: 'acme' }).callTool('list'));
    expect(await readAll(twin.as('ann', { tenant: 'acme' }), { id })).toBe(JSON.stringify(value));
    const strangers = [
      one.as('bob', { tenant: 'acme' }),
      one.as('ann', { tenant: 'globex' }),
      one.as('ann'),
      other.as('ann', { tenant: 'acme' }),
      connectInProcess(one.app),
    ];
    for (const stranger of strangers) await expect(readAll(stranger, { id })).rejects.toThrow(NOT_KEPT);
  });

  test.each([
    ['directly', 'list', {}],
    ['through a gateway', 'call_read_only_tool', { name: 'list' }],
  ])("passes the tool's guard and scopes again when it was called %s", async (_, name, args) => {
    let isAllowed = true;
    const guarded = { ...list, scopes: ['read'], guard: () => isAllowed };
    const { as } = await site([guarded], {}, { auth, use: [toolsets()] });
    const client = as('ann', { scopes: ['read'] });
    const { id } = outlineIn(await client.callTool(name, args));
    expect(await readAll(client, { id, pointer: '/rows/1/id' })).toBe('1');
    await expect(readAll(as('ann'), { id })).rejects.toMatchObject({ status: 403 });
    isAllowed = false;
    await expect(readAll(client, { id })).rejects.toThrow(NOT_KEPT);
  });

  test('can be read with an allowlist that does not name the reading tool', async () => {
    const { client } = await site([list], {}, { auth, guards: [allowlist(() => ({ tools: ['list'] }))] });
    expect(await readAll(client, { id: outlineIn(await client.callTool('list')).id })).toBe(JSON.stringify(value));
  });

  test("a gateway has its tool's budget", async () => {
    const { client } = await site([{ ...list, traits: [budget('unlimited')] }], {}, { use: [toolsets()] });
    expect(await client.run('call_read_only_tool', { name: 'list' })).toEqual(value);
  });

  test("is made of a task's result too", async () => {
    const job = { ...list, traits: [background({ required: true })] };
    const { client } = await site([job], {}, { use: [tasks({ pollIntervalMs: 5 })] });
    expect(await readAll(client, { id: outlineIn(await client.callTool('list')).id })).toBe(JSON.stringify(value));
  });

  test('expires, even in a store that forgets nothing', async () => {
    const { client } = await site([list], { store: countingStore() });
    const { id, keptUntil } = outlineIn(await client.callTool('list'));
    vi.setSystemTime(new Date(keptUntil));
    onTestFinished(() => void vi.useRealTimers());
    await expect(readAll(client, { id })).rejects.toThrow(NOT_KEPT);
  });
});
