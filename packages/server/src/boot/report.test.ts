import {
  definePlugin,
  definePrompt,
  defineResource,
  defineResourceTemplate,
  defineTrait,
  provide,
  token,
} from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { auth, boot, tool } from '../app.fixture.js';
import { type AppOptions, BootError } from '../index.js';

async function failureOf(options: object): Promise<BootError> {
  const error = await boot(options as AppOptions).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BootError);
  return error;
}

const A = token('a');
const B = token('b');
const create = () => 1;
const read = () => '';
const inShop = tool('t', { namespace: 'shop.admin' });
const resource = (name: string, uri: string) => defineResource({ name, uri, read });
const template = (name: string, uriTemplate: string) => defineResourceTemplate({ name, uriTemplate, read });

const withHooks = (hooks: unknown) => ({ server: { use: [{ name: 'e', attach: () => hooks }] } });

const failures: [options: object, report: string, fix: string][] = [
  [
    { capabilities: [inShop], servers: { a: { namespaces: ['shop.adm'] } } },
    '[unmatched-prefix] server "a" claims the prefix "shop.adm", which matches none',
    'In use: shop.admin',
  ],
  [
    { capabilities: [inShop], servers: { a: { namespaces: ['shop.*'] } } },
    '[unmatched-prefix] server "a" claims the prefix "shop.*"',
    'no wildcard',
  ],
  [
    { plugins: [definePlugin({ name: 'p', capabilities: [inShop] })], servers: { a: { namespaces: ['shop'] } } },
    "matches none of the app's own capabilities",
    'In use: none',
  ],
  [
    { capabilities: [inShop], servers: { a: { namespaces: ['shop'] }, b: { path: '/b', namespaces: ['shop.admin'] } } },
    '[claimed-twice] tool "t" is claimed by server "a" (prefix "shop") and by server "b" (prefix "shop.admin")',
    'Narrow one',
  ],
  [
    { capabilities: [tool('t', { server: 'x' })], servers: { a: {} } },
    '[unknown-server] tool "t" names the server "x", which does not exist',
    'one of: a',
  ],
  [
    { capabilities: [tool('t'), tool('t')] },
    '[duplicate-name] tool "t" has the name "t", as another tool on the server "default" does',
    'Change one',
  ],
  [
    { capabilities: [resource('a', 'x://1'), resource('b', 'x://1')] },
    '[duplicate-name] resource "b" has the URI "x://1"',
    'Change one',
  ],
  [
    { capabilities: [template('a', 'x://{i}'), template('b', 'x://{i}')] },
    '[duplicate-name] template "b" has the URI template "x://{i}"',
    'Change one',
  ],
  [
    { server: { handlers: { 'tools/call': { nameParam: 'id', handle: create } } } },
    'has two different values of `nameParam` for the method "tools/call"',
    'Remove one',
  ],
  [
    { servers: { a: { path: '/x' }, b: { path: '/x/' } } },
    '[duplicate-path] server "b" has the path "/x", as the server "a" does',
    'a `path` of its own',
  ],
  [
    { servers: { a: { hostsPlugins: true }, b: { path: '/b', hostsPlugins: true } } },
    '[several-plugin-hosts] servers "a" and "b" each have `hostsPlugins`',
    'Keep it on one',
  ],
  [
    { capabilities: [tool('t', { needs: { A } })] },
    '[missing-provider] tool "t" needs the service "a", which nothing provides',
    '`providers`',
  ],
  [
    { providers: [provide(A, { needs: { B }, create })] },
    '[missing-provider] provider "a" needs the service "b"',
    '`providers`',
  ],
  [
    { providers: [provide(A, create), provide(A, create)] },
    '[duplicate-provider] provider "a" is registered twice',
    '`overrides`',
  ],
  [
    { providers: [provide(A, { needs: { B }, create }), provide(B, { needs: { A }, create })] },
    '[cyclic-provider] provider "a" depends on itself: a → b → a',
    'a provider of its own',
  ],
  [
    { providers: [provide(A, { needs: { B }, create }), provide(B, { lifetime: 'request', create })] },
    '[lifetime-mismatch] provider "a" lives for the app but needs "b", which lives for one request',
    "`lifetime: 'request'`",
  ],
  [
    { capabilities: [tool('t', { input: z.object({ when: z.date() }) })] },
    '[unpublishable-schema] tool "t" cannot be published: when',
    'z.iso',
  ],
  [
    { capabilities: [definePrompt({ name: 'p', complete: { x: [] } as never, get: read })] },
    '`complete` names "x", which is not one of its arguments',
    'Correct',
  ],
  [{ capabilities: [template('t', 'x://{open')] }, '[invalid-template] template "t" cannot be published', ''],
  [
    { capabilities: [tool('t', { scopes: ['s'] })] },
    '[scopes-without-auth] tool "t" has `scopes`, but the server "default" has no `auth`',
    'Give "default" an `auth`',
  ],
  [withHooks(undefined), '[invalid-option] extension "e" returns no hooks from `attach`', 'an object of hooks'],
  [withHooks(Promise.resolve({})), 'extension "e" returns no hooks from `attach`', 'the `start` hook'],
  [{ server: { scopes: ['s'] } }, '[scopes-without-auth] server "default" has `scopes`', 'remove the scopes'],
  [
    { capabilities: [tool('t', { traits: [defineTrait({ extension: 'e' }).create(1)] })] },
    '[missing-extension] tool "t" needs the extension "e"',
    '`use`',
  ],
];

test.each(failures)('boot failure %#', async (options, report, fix) => {
  const { message, problems } = await failureOf(options);
  expect(problems).toHaveLength(1);
  expect(message).toContain(report);
  expect(message.split('Fix: ')[1]).toContain(fix);
});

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

test('one report holds every problem, and nothing has been opened', async () => {
  const opened = vi.fn();
  const { message, problems } = await failureOf({
    pageSize: -1,
    capabilities: [
      tool('t', { server: 'a', needs: { B }, scopes: ['s'] }),
      tool('t', { server: 'a', output: z.bigint() }),
    ],
    providers: [provide(A, opened)],
    servers: { a: { namespaces: ['none'] }, b: {} },
  });
  expect(problems.map(({ code }) => code).sort()).toEqual([
    'duplicate-name',
    'duplicate-path',
    'invalid-option',
    'missing-provider',
    'scopes-without-auth',
    'unmatched-prefix',
    'unpublishable-schema',
  ]);
  expect(message).toMatch(/^Found 7 problems:/);
  expect(opened).not.toHaveBeenCalled();
});

test('warnings are logged and described, and do not stop the app', async () => {
  const { app, logs } = await boot({
    capabilities: [tool('lost', { namespace: 'x' }), tool('a.b', { server: 'a' })],
    servers: { a: {} },
  });
  expect(logs.map(({ level, code, msg }) => `${level} ${code}: ${msg}`)).toEqual([
    'warn unassigned: tool "lost" is not served, because no server claims it. Add "x" to a server\'s `namespaces`, or give it a `server`.',
    'warn unportable-name: tool "a.b" has a name that some clients refuse. Use at most 64 letters, digits, underscores and hyphens.',
  ]);
  expect(app.describe().warnings).toHaveLength(2);
});
