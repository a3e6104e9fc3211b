import type { JsonObject } from '@plinth-mcp/envelope';
import { NAME_PARAMS } from '@plinth-mcp/envelope/unstable';
import type { Guard } from '@plinth-mcp/registry';
import type { Placed, Problem } from '@plinth-mcp/registry/unstable';
import type { Hooks } from '../api/extension.js';
import type { Loader } from '../api/loader.js';
import type { ServerOptions } from '../api/options.js';
import type { RequestHandler } from '../api/request.js';
import type { Server } from '../api/server.js';
import type { UserCode } from '../dispatch/steps.js';
import { hookProblems } from './check-options.js';

/** What a server's options and extensions add to it, gathered by kind. */
export interface Attachments extends UserCode {
  /** Outermost first. */
  readonly hooks: readonly Hooks[];
  readonly names: readonly string[];
  readonly guards: readonly Guard[];
  readonly loaders: readonly Loader[];
  readonly listed: readonly NonNullable<Hooks['listed']>[];
  readonly nameParams: ReadonlyMap<string, string>;
  readonly capabilities: readonly Placed[];
  readonly advertised: Readonly<Record<string, JsonObject>> | undefined;
  readonly problems: readonly Problem[];
}

/** Attaches everything in a server's `use`. */
export function attach(server: Server, options: ServerOptions): Attachments {
  const used = (options.use ?? [])
    .map((item) => attachOne(server, item))
    .sort((a, b) => Number(b.hooks.outermost ?? false) - Number(a.hooks.outermost ?? false));
  const hooks = used.map((item) => item.hooks);
  const advertised = hooks.flatMap(({ advertise = {} }) => Object.entries(advertise));
  const { handlers, nameParams, problems } = gatherHandlers(server.name, [options, ...hooks]);
  return {
    hooks,
    names: used.map(({ name }) => name),
    middleware: hooks.filter(({ middleware, observer }) => middleware || observer),
    aroundHandler: hooks.flatMap(({ aroundHandler }) => aroundHandler ?? []),
    beforeHandler: hooks.flatMap(({ beforeHandler }) => beforeHandler ?? []),
    guards: [options, ...hooks].flatMap(({ guards }) => guards ?? []),
    loaders: [options, ...hooks].flatMap(({ loaders }) => loaders ?? []),
    listed: hooks.flatMap(({ listed }) => listed ?? []),
    capabilities: used.flatMap(({ name, hooks: { capabilities = [] } }) =>
      capabilities.map((capability): Placed => ({ capability, reason: { how: 'extension', by: name } })),
    ),
    advertised: advertised.length > 0 ? Object.fromEntries(advertised) : undefined,
    handlers,
    nameParams,
    problems: [...used.flatMap((item) => item.problems), ...problems],
  };
}

/** Hooks that have problems are left out, so that boot can go on and report the rest. */
function attachOne(server: Server, item: NonNullable<ServerOptions['use']>[number]) {
  const name = item.name || '(anonymous)';
  const hooks: Hooks = typeof item === 'function' ? { middleware: item } : item.attach(server);
  const problems = hookProblems(name, hooks);
  return { name, hooks: problems.length === 0 ? hooks : {}, problems };
}

/** Several handlers of one method wrap each other, the server's own outermost. */
function gatherHandlers(
  server: string,
  sources: readonly Pick<Hooks, 'handlers'>[],
): Pick<Attachments, 'handlers' | 'nameParams' | 'problems'> {
  const handlers = new Map<string, RequestHandler[]>();
  const nameParams = new Map(NAME_PARAMS);
  const problems: Problem[] = [];
  for (const [method, handler] of sources.flatMap((source) => Object.entries(source.handlers ?? {}))) {
    handlers.set(method, [...(handlers.get(method) ?? []), typeof handler === 'function' ? handler : handler.handle]);
    if (typeof handler === 'function') continue;
    if ((nameParams.get(method) ?? handler.nameParam) !== handler.nameParam) {
      problems.push({
        code: 'duplicate-name',
        culprit: `server "${server}"`,
        message: `has two different values of \`nameParam\` for the method "${method}"`,
        fix: 'Remove one: a request has only one Mcp-Name header.',
      });
    }
    nameParams.set(method, handler.nameParam);
  }
  return { handlers, nameParams, problems };
}
