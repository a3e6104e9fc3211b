import {
  definePlugin,
  definePrompt,
  defineResource,
  defineTool,
  provide,
  ToolError,
  token,
} from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { aborted, auth, gate, start, tool } from '../app.fixture.js';

const Pool = token<string>('pool');
const Tx = token<string>('tx');
const Repo = token<string>('repo');

function chain(fails: Record<string, unknown> = {}) {
  const events: string[] = [];
  const step = async (event: string, detail = '') => {
    await new Promise(setImmediate);
    events.push(`${event} ${detail}`.trim());
    if (event in fails) throw fails[event];
    return event;
  };
  const providers = [
    provide(Repo, {
      lifetime: 'request',
      needs: { Tx },
      create: () => step('repo'),
      dispose: (_, outcome) => step('~repo', outcome),
    }),
    provide(Tx, {
      lifetime: 'request',
      needs: { Pool },
      create: () => step('tx'),
      dispose: (_, outcome) => step('~tx', outcome),
    }),
    provide(Pool, () => 'pool'),
  ];
  return { events, providers, step };
}

test('an app service is made once, a request service once for each request and with its principal', async () => {
  const pool = vi.fn(() => 'pool');
  const { call } = await start({
    server: { auth },
    providers: [
      provide(Pool, pool),
      provide(Tx, {
        lifetime: 'request',
        needs: { Pool },
        create: async (services, { principal }) => `${services.Pool}:${principal?.id}`,
      }),
    ],
    capabilities: [
      defineTool({
        name: 't',
        needs: { tx: Tx },
        run: (_, call) => new Promise(setImmediate).then(() => call.services),
      }),
    ],
  });
  const ids = Array.from({ length: 30 }, (_, index) => `user${index}`);
  const replies = await Promise.all(ids.map((id) => call('t', {}, { as: { id } })));
  expect(replies.map(({ result }) => result.structuredContent)).toEqual(ids.map((id) => ({ tx: `pool:${id}` })));
  expect(pool).toHaveBeenCalledOnce();
});

test.each<[string, Parameters<typeof tool>[1]]>([
  ['complete', {}],
  ['failed', { run: () => Promise.reject(new ToolError('no')) }],
  ['failed', { run: () => Promise.reject(new Error('bug')) }],
  ['failed', { output: z.object({ n: z.number() }) }],
  ['input_required', { run: (_, call) => call.ask('q', { message: '?', schema: z.object({}) }) }],
])('services are disposed of newest first and before the reply, knowing %s (%#)', async (outcome, settings) => {
  const { events, providers } = chain();
  const { call } = await start({ providers, capabilities: [tool('t', { needs: { Repo, Tx }, ...settings })] });
  await call('t');
  expect(events).toEqual(['tx', 'repo', `~repo ${outcome}`, `~tx ${outcome}`]);
});

test('after a disconnection they are disposed of only once the handler has settled', async () => {
  const { events, providers, step } = chain();
  const running = gate();
  const slow = tool('t', {
    needs: { Tx },
    run: (_, { signal }) =>
      Promise.resolve(running.open())
        .then(() => aborted(signal))
        .then(() => step('settled')),
  });
  const { call, logs } = await start({ providers, capabilities: [slow] });
  const client = new AbortController();
  const reply = call('t', {}, { signal: client.signal });
  await running.opened;
  client.abort();
  await expect(reply).rejects.toMatchObject({ name: 'AbortError' });
  await vi.waitFor(() => expect(events).toEqual(['tx', 'settled', '~tx cancelled']), 20_000);
  expect(logs).toEqual([]);
});

test('a failing disposal fails the call, and the older services roll back', async () => {
  const { events, providers } = chain({ '~repo': new Error('flush failed') });
  const { call, logs } = await start({ providers, capabilities: [tool('t', { needs: { Repo } })] });
  expect((await call('t')).error.code).toBe(-32603);
  expect(events.slice(2)).toEqual(['~repo complete', '~tx failed']);
  expect(logs[0]?.err?.message).toBe('flush failed');
});

test("a failing disposal does not lose the handler's own error", async () => {
  const { providers } = chain({ '~tx': new Error('rollback failed') });
  const { call, logs } = await start({
    providers,
    capabilities: [tool('t', { needs: { Tx }, run: () => Promise.reject(new Error('bug')) })],
  });
  await call('t');
  expect(logs.map(({ err }) => err?.message)).toEqual(['bug', 'rollback failed']);
});

test('when a service cannot be made, the handler does not run and the others are disposed of', async () => {
  const { events, providers, step } = chain({ repo: new ToolError('Try later') });
  const { call } = await start({ providers, capabilities: [tool('t', { needs: { Repo }, run: () => step('run') })] });
  expect((await call('t')).text).toBe('Try later');
  expect(events).toEqual(['tx', 'repo', '~tx failed']);
});

test('nothing is made for invalid input, a denied caller, a list or a tool that needs nothing', async () => {
  const { events, providers } = chain();
  const capabilities = [
    tool('t', { needs: { Tx } }),
    tool('hidden', { needs: { Tx }, guard: () => false }),
    tool('plain'),
  ];
  const { call, toolNames } = await start({ providers, capabilities });
  await Promise.all([call('t', { extra: 1 }), call('hidden'), call('plain'), toolNames()]);
  expect(events).toEqual([]);
});

test("prompts and resources get services too, and overrides replace even a plugin's", async () => {
  const real = vi.fn(() => 'real');
  const { rpc, read, app } = await start({
    plugins: [definePlugin({ name: 'p', capabilities: [], providers: [provide(Pool, real)] })],
    overrides: [provide(Pool, () => 'fake')],
    capabilities: [
      definePrompt({ name: 'p', needs: { Pool }, get: (_, { services }) => services.Pool }),
      defineResource({ name: 'r', uri: 'x://r', needs: { Pool }, read: ({ services }) => services.Pool }),
    ],
  });
  expect((await rpc('prompts/get', { name: 'p' })).result.messages[0].content.text).toBe('fake');
  expect((await read('x://r')).result.contents[0].text).toBe('fake');
  expect(app.service(Pool)).toBe('fake');
  expect(() => app.service(Tx)).toThrow('no open app-lifetime service for the token "tx"');
  expect(real).not.toHaveBeenCalled();
});
