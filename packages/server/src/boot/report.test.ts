import { definePlugin, definePrompt, defineTrait, provide, token } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { boot, tool } from '../app.fixture.js';
import { A, create, failureOf, read, resource, template, withHooks, withScheme } from './report.fixture.js';

const B = token('b');
const inShop = tool('t', { namespace: 'shop.admin' });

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
  [withScheme(undefined), 'the auth scheme of server "default" has an invalid `authenticate`', 'a function'],
  [withScheme(Promise.resolve({ authenticate: read })), 'has an invalid `authenticate`', 'a function'],
  [withScheme({ authenticate: read, challenge: { realm: 'Ann’s' } }), 'has an invalid `challenge`', 'Latin-1'],
  [withScheme({ authenticate: read, documents: { 'a.json': {} } }), 'has an invalid `documents`', 'absolute path'],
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
