import { definePrompt, defineResourceTemplate, defineTool, provide, token } from '@plinth-mcp/registry';
import { describe, expect, it, vi } from 'vitest';
import { type Allowlist, allowlist, roles } from '../index.js';
import { as, byName, openSite, skipAhead } from '../site.fixture.js';

const capabilities = [
  ...[...'abcde'].map((name) => defineTool({ name, run: () => name })),
  definePrompt({ name: 'b', get: () => 'hello' }),
  defineResourceTemplate({ name: 'page', uriTemplate: 'docs://{slug}', read: ({ slug }) => slug }),
];
const namesIn = ({ result }: { result: { tools: { name: string }[] } }) => result.tools.map(({ name }) => name);

describe('allowlist', () => {
  const Lists = token<Record<string, Allowlist>>('lists');
  async function open() {
    const lookUp = vi.fn<Parameters<typeof allowlist>[0]>(async ({ id }, request) => request.service(Lists)[id]);
    const site = await openSite({
      capabilities,
      pageSize: 2,
      providers: [
        provide(Lists, () => ({ root: 'all' as const, ann: { tools: ['b', 'd', 'e'], resources: ['page'] } })),
      ],
      server: { auth: byName, guards: [allowlist(lookUp)], cache: { scope: 'public', ttlMs: 1000 } },
    });
    return { ...site, lookUp };
  }

  it('filters before paging, with one look-up for each request, and keeps the list private', async () => {
    const { send, lookUp } = await open();
    const page = await send('tools/list', {}, as('ann'));
    expect({ names: namesIn(page), cacheScope: page.result.cacheScope, lookUps: lookUp.mock.calls.length }).toEqual({
      names: ['b', 'd'],
      cacheScope: 'private',
      lookUps: 1,
    });
    expect(namesIn(await send('tools/list', { cursor: page.result.nextCursor }, as('ann')))).toEqual(['e']);
    expect(lookUp).toHaveBeenCalledTimes(2);
  });

  it('allows a name only for its own kind', async () => {
    const { send, call } = await open();
    expect((await call(as('ann'), 'b')).result).toBeDefined();
    expect((await send('resources/read', { uri: 'docs://x' }, as('ann'))).result).toBeDefined();
    expect((await send('prompts/get', { name: 'b' }, as('ann'))).error.message).toBe('Unknown prompt "b"');
    expect((await call(as('ann'), 'a')).error.message).toBe('Unknown tool "a"');
    expect((await call(as('root'), 'a')).result).toBeDefined();
  });

  it.each(['stranger', 'constructor'])('gives %s, who has no list, nothing', async (id) => {
    const { send } = await open();
    expect(namesIn(await send('tools/list', {}, as(id)))).toEqual([]);
  });

  it.each([() => Promise.reject(new Error('down')), () => JSON.parse('{')])('denies if it fails', async (fail) => {
    const { send, lookUp, logger } = await open();
    lookUp.mockImplementation(fail);
    expect(namesIn(await send('tools/list', {}, as('root')))).toEqual([]);
    expect(lookUp).toHaveBeenCalledOnce();
    expect(logger.error).toHaveBeenCalledOnce();
  });

  it('looks again during a request that lasts, as a subscription does', async () => {
    let list: Allowlist | undefined = 'all';
    const verdicts: boolean[] = [];
    const { send } = await openSite({
      server: {
        auth: byName,
        guards: [allowlist(async () => list)],
        handlers: {
          async watch(request) {
            for (const ms of [0, 1000, 30_000]) {
              skipAhead(ms);
              verdicts.push(await request.permits({ kind: 'tool', name: 'whoami' }));
              list = undefined;
            }
            return {};
          },
        },
      },
    });
    await send('watch', {}, as('ann'));
    expect(verdicts).toEqual([true, true, false]);
  });
});

describe('roles', () => {
  const guarded = (hasRole: ReturnType<typeof roles<string>>) => [
    defineTool({ name: 'look', guard: hasRole('admin', 'support'), run: () => 'ok' }),
    defineTool({ name: 'refund', guard: hasRole('admin'), run: () => 'ok' }),
  ];

  it.each([
    [['admin'], ['look', 'refund']],
    [['guest', 'support'], ['look']],
    ['support', ['look']],
    ['not-admin', []],
    [undefined, []],
  ])('%j see %j, after one look-up', async (held, visible) => {
    const lookUp = vi.fn(async () => held);
    const { send } = await openSite({ capabilities: guarded(roles(lookUp)), server: { auth: byName } });
    expect(namesIn(await send('tools/list', {}, as('ann')))).toEqual(visible);
    expect(lookUp).toHaveBeenCalledOnce();
  });

  it('are never held by a caller with no principal', async () => {
    const { send } = await openSite({ capabilities: guarded(roles(() => 'admin')) });
    expect(namesIn(await send('tools/list'))).toEqual([]);
  });
});
