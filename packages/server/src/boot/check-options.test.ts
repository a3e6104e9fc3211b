import { provide } from '@plinth-mcp/registry';
import { expect, test } from 'vitest';
import { auth, tool } from '../app.fixture.js';
import { A, create, failureOf, resource, template, withHooks } from './report.fixture.js';

test.each<[string, object]>([
  ['info', { info: undefined }],
  ['pageSize', { pageSize: 0 }],
  ['limits.handlerMs', { limits: { handlerMs: Number.POSITIVE_INFINITY } }],
  ['stateKeys', { stateKeys: ['short'] }],
  ['stateKeys', { stateKeys: [undefined] }],
  ['stateKeys', { stateKeys: 'k'.repeat(40) }],
  ['servers', { servers: {} }],
  ['server', { server: {}, servers: { a: {} } }],
  ['capabilities', { capabilities: [undefined] }],
  ['capabilities', { capabilities: [{ name: 'plain', run: create }] }],
  ['capabilities', { capabilities: [[tool('nested')]] }],
  ['providers', { providers: [provide(undefined as never, create)] }],
  ['plugins', { plugins: [{ name: 'p' }] }],
  ['path', { server: { path: 'mcp' } }],
  ['auth', { server: { auth: null } }],
  ['scopes', { server: { auth, scopes: 'admin' } }],
  ['guards', { server: { guards: [undefined, () => false] } }],
  ['use', { server: { use: [false] } }],
  ['namespaces', { servers: { a: { namespaces: 'shop' } } }],
  ['cache.ttlMs', { server: { cache: { ttlMs: -1 } } }],
  ['cache.scope', { server: { cache: { scope: 'shared' } } }],
  ['name', { capabilities: [tool('')] }],
  ['run', { capabilities: [tool('t', { run: undefined })] }],
  ['guard', { capabilities: [tool('t', { guard: null as never })] }],
  ['scopes', { server: { auth }, capabilities: [tool('t', { scopes: ['a b'] })] }],
  ['timeoutMs', { capabilities: [tool('t', { timeoutMs: 0 })] }],
  ['traits', { capabilities: [tool('t', { traits: [{}] as never })] }],
  ['traits', { capabilities: [tool('t', { traits: 5 as never })] }],
  ['complete', { capabilities: [{ ...template('t', 'x://{a}'), complete: { a: 'one' } }] }],
  ['limits', { limits: null }],
  ['logger', { logger: { error() {} } }],
  ['handlers', withHooks({ handlers: { 'x/y': undefined } })],
  ['capabilities', withHooks({ capabilities: [undefined] })],
  ['uri', { capabilities: [resource('r', 'readme.md')] }],
])('a wrong `%s` is named (%#)', async (setting, options) => {
  expect((await failureOf(options)).message).toContain(`has an invalid \`${setting}\`.\n  Fix: Make it`);
});

test('a misplaced or misspelt option cannot leave a server open', async () => {
  const { message } = await failureOf({ auth, server: { guard: () => false } });
  expect(message).toContain('the app has the unknown option `auth`.\n  Fix: Move it into `server`');
  expect(message).toMatch(/server "default" has the unknown option `guard`.\n {2}Fix: Use one of: .*guards/);
});

test.each<[string, object]>([
  ['tool "t" has the unknown setting `guards`', { capabilities: [tool('t', { guards: [() => false] } as never)] }],
  ['has the unknown setting `cache.ttl`', { capabilities: [{ ...resource('r', 'x://r'), cache: { ttl: 1 } }] }],
  ['provider "a" has the unknown setting `close`', { providers: [provide(A, { create, close() {} } as never)] }],
  ['provider "a" has an invalid `lifetime`', { providers: [provide(A, { create, lifetime: 'call' } as never)] }],
  ['the app has the unknown option `limits.handlerMS`', { limits: { handlerMS: 1 } }],
])('a misspelt setting fails the boot: %s', async (report, options) => {
  expect((await failureOf(options)).message).toContain(report);
});
