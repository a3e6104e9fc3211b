import { isJsonObject } from '@plinth-mcp/envelope';
import type { Plugin } from '@plinth-mcp/registry';
import {
  amount,
  anyObject,
  anyString,
  cacheHint,
  callback,
  checkSettings,
  culpritOf,
  DEFAULT_SERVER,
  flag,
  isCapability,
  listOf,
  type Problem,
  type Setting,
  scopeList,
  scopesWithoutAuth,
  setting,
  settingsOf,
} from '@plinth-mcp/registry/unstable';
import type { AuthScheme } from '../api/auth.js';
import type { Hooks } from '../api/extension.js';
import type { AppOptions, ServerOptions } from '../api/options.js';
import type { SubscriptionOptions } from '../api/subscriptions.js';
import { DEFAULT_LIMITS, pathOf } from './defaults.js';

const SHORTEST_KEY = 32;
const PATH = /^\/[\w\-.~!$&'()+,;=:@%/]*$/;

const isFunction = callback.test;
const isString = anyString.test;
const has = (method: string) => (value: unknown) => isFunction(Object(value)[method]);
const isFunctionOrHas = (method: string) => (value: unknown) => isFunction(value) || has(method)(value);
const hasOnly = (test: (member: unknown) => boolean) => (value: unknown) =>
  isJsonObject(value) && Object.values(value).every(test);
const follows = (rules: Setting) => (value: unknown) =>
  isJsonObject(value) && checkSettings(rules, value, '', 'invalid-option').length === 0;

const strings = listOf('strings', isString);
const guards = listOf('functions', isFunction);
const loaders = listOf('objects with `load`', has('load'));
const handlers = setting('an object of functions by method', hasOnly(isFunctionOrHas('handle')));
const capabilities = listOf('what the `define…` functions return (is an import circular?)', isCapability);
const providers = listOf(
  'what `provide` returns',
  (value) => has('create')(value) && isJsonObject(Object(value).token),
);
const plugin = settingsOf<Plugin>({ name: anyString, capabilities, providers }, ['capabilities']);

const APP = settingsOf<AppOptions>(
  {
    info: setting('an object with a name and a version', (info) =>
      [Object(info).name, Object(info).version].every(isString),
    ),
    capabilities,
    providers,
    overrides: providers,
    plugins: listOf('plugins, each with only `name`, `capabilities` and `providers`', follows(plugin)),
    servers: setting(
      'an object with the options of one server or more, by name',
      (servers: object) => hasOnly(isJsonObject)(servers) && Object.keys(servers).length > 0,
    ),
    server: anyObject,
    stateKeys: listOf(
      `random strings of ${SHORTEST_KEY} characters or more`,
      (key: string) => isString(key) && key.length >= SHORTEST_KEY,
    ),
    pageSize: amount,
    limits: settingsOf(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, amount]))),
    logger: setting('an object with debug, info, warn and error', (logger) =>
      ['debug', 'info', 'warn', 'error'].every((level) => has(level)(logger)),
    ),
  },
  ['info'],
);

const subscriptions = settingsOf<SubscriptionOptions>({ source: callback, send: callback });

const SERVER = settingsOf<ServerOptions>({
  namespaces: strings,
  hostsPlugins: flag,
  path: setting('a URL path that starts with "/"', (path: string) => isString(path) && PATH.test(path)),
  info: anyObject,
  instructions: anyString,
  auth: setting('a function, or a scheme with `attach`', isFunctionOrHas('attach')),
  scopes: scopeList,
  impliedScopes: setting('an object of lists of scopes', hasOnly(strings.test)),
  guards,
  use: listOf('middleware functions and extensions', isFunctionOrHas('attach')),
  handlers,
  loaders,
  cache: cacheHint,
  subscriptions: setting(
    'true, or an object with only `source` and `send`',
    (value) => typeof value === 'boolean' || follows(subscriptions)(value),
  ),
  clientLogging: flag,
});

/** Boot can look for further problems whatever these options hold. */
const HARMLESS = /`(info|pageSize|stateKeys|limits|cache|scopes|instructions)\b/;

/** What is wrong with an app's options, and whether they are sound enough for boot to look for more. */
export function checkOptions(options: AppOptions): { readonly problems: Problem[]; readonly isUsable: boolean } {
  const servers = Object.entries(options.servers ?? { [DEFAULT_SERVER]: options.server }).filter(
    (entry): entry is [string, ServerOptions] => isJsonObject(entry[1]),
  );
  const problems = [
    ...checkSettings(APP, options, 'the app', 'invalid-option').map(withMoveHint),
    ...servers.flatMap(([name, server]) =>
      checkSettings(SERVER, server, culpritOf({ kind: 'server', name }), 'invalid-option'),
    ),
  ];
  if (!problems.every(({ message }) => HARMLESS.test(message))) return { problems, isUsable: false };
  if (options.server && options.servers) {
    const fix = 'Make it part of `servers`: it is for an app with a single server.';
    problems.push({ code: 'invalid-option', culprit: 'the app', message: 'has an invalid `server`', fix });
  }
  return { problems: [...problems, ...conflicts(servers)], isUsable: true };
}

function withMoveHint(problem: Problem): Problem {
  const isMisplaced = Object.keys(SERVER.members ?? {}).some((name) =>
    problem.message.endsWith(`unknown option \`${name}\``),
  );
  return isMisplaced ? { ...problem, fix: 'Move it into `server`, or into one of `servers`.' } : problem;
}

function conflicts(servers: readonly (readonly [string, ServerOptions])[]): Problem[] {
  const owners = new Map<string, string>();
  return servers.flatMap(([name, options]) => {
    const culprit = culpritOf({ kind: 'server', name });
    const path = pathOf(options);
    const problems = options.scopes?.length && !options.auth ? [scopesWithoutAuth(culprit, name)] : [];
    if (owners.has(path)) {
      problems.push({
        code: 'duplicate-path',
        culprit,
        message: `has the path "${path}", as the server "${owners.get(path)}" does`,
        fix: 'Give each server a `path` of its own.',
      });
    }
    owners.set(path, name);
    return problems;
  });
}

const HOOKS = settingsOf<Hooks>({
  middleware: callback,
  observer: callback,
  outermost: flag,
  onRefusal: callback,
  handlers,
  guards,
  capabilities,
  loaders,
  advertise: anyObject,
  listed: callback,
  listing: callback,
  limitsResults: flag,
  aroundHandler: callback,
  beforeHandler: callback,
  check: callback,
  start: callback,
  drain: callback,
  stop: callback,
});

/** What is wrong with the hooks that an extension's `attach` has returned. */
export function hookProblems(name: string, hooks: Hooks): Problem[] {
  const culprit = culpritOf({ kind: 'extension', name });
  if (isJsonObject(hooks) && !(hooks instanceof Promise)) return checkSettings(HOOKS, hooks, culprit, 'invalid-option');
  const fix = 'Return an object of hooks at once, and do asynchronous work in the `start` hook.';
  return [{ code: 'invalid-option', culprit, message: 'returns no hooks from `attach`', fix }];
}

const SCHEME = settingsOf<ReturnType<AuthScheme['attach']>>(
  {
    authenticate: callback,
    challenge: setting(
      'an object of Latin-1 strings, as a header can hold',
      hasOnly((value) => value === undefined || (isString(value) && !/[^\0-\xff]/.test(value as string))),
    ),
    spellScope: callback,
    documents: setting(
      'an object by absolute path',
      (documents) => isJsonObject(documents) && Object.keys(documents).every((path) => path.startsWith('/')),
    ),
  },
  ['authenticate'],
);

/** What is wrong with what the `attach` of a server's `auth` has returned. It may be an instance with other members. */
export function schemeProblems(name: string, scheme: unknown): Problem[] {
  const { authenticate, challenge, spellScope, documents } = Object(scheme);
  const culprit = `the auth scheme of ${culpritOf({ kind: 'server', name })}`;
  return checkSettings(SCHEME, { authenticate, challenge, spellScope, documents }, culprit, 'invalid-option');
}
