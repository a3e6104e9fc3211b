import type { Implementation } from '@plinth-mcp/envelope';
import type { Lifecycle, Logger } from '@plinth-mcp/envelope/contract';
import { attempt } from '@plinth-mcp/envelope/unstable';
import type { Change } from '@plinth-mcp/registry';
import {
  type AdmissionRules,
  admit,
  type Placed,
  type Problem,
  type ProviderGraph,
} from '@plinth-mcp/registry/unstable';
import { checkedAuth } from '../access/authentication.js';
import { Policy } from '../access/policy.js';
import type { ServerOptions } from '../api/options.js';
import type { Server } from '../api/server.js';
import { dispatch } from '../dispatch/in-process.js';
import { buildRoutes } from '../dispatch/routes.js';
import { refusalOf, respond } from '../dispatch/serve.js';
import { Inventory } from '../loaders/inventory.js';
import { Listeners } from '../methods/listeners.js';
import { withServices } from '../replay/handler-round.js';
import { RequestContext } from '../request/context.js';
import { Pager } from '../request/paging.js';
import type { AppRuntime, Runtime } from '../request/runtime.js';
import { Encoder } from '../results/encoder.js';
import { LargeResultLog } from '../results/large-results.js';
import { withFields } from '../toolkit/logger.js';
import { type Attachments, attach } from './attachments.js';
import { schemeProblems } from './check-options.js';
import { pathOf } from './defaults.js';

/** What an app gives each of its servers. */
export interface AppParts {
  readonly shared: AppRuntime;
  readonly info: Implementation;
  readonly logger: Logger;
  readonly pageSize: number;
  readonly providers: ProviderGraph;
  readonly app: Lifecycle & { readonly isClosing: boolean };
}

/** A server that has been put together but not started. */
export interface BuiltServer {
  readonly server: Server;
  readonly runtime: Runtime;
  readonly attachments: Attachments;
  readonly listeners: Listeners;
  readonly problems: readonly Problem[];
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Puts one server together. */
export function buildServer(
  name: string,
  options: ServerOptions,
  placed: readonly Placed[],
  parts: AppParts,
): BuiltServer {
  const { shared, app } = parts;
  const logger = withFields(parts.logger, { server: name });
  const identity = JSON.stringify([parts.info?.name, name]);
  const listeners = new Listeners();

  /** Runs the user's code where nothing waits for it. */
  function runLogged(what: string, work: () => unknown): void {
    attempt(
      work,
      () => {},
      (error) => logger.error({ err: error }, `${what} threw`),
    );
  }

  function publish(change: Change): void {
    const send = typeof options.subscriptions === 'object' ? options.subscriptions.send : undefined;
    if (send) runLogged('subscriptions.send', () => send(change, server));
    else listeners.publish(change);
  }

  // Extensions and auth schemes get this object while it is being put together.
  const server: Writable<Server> = {
    name,
    identity,
    path: pathOf(options),
    scopes: options.scopes ?? [],
    limits: shared.limits,
    logger,
    app,
    methods: new Set(),
    nameParams: new Map(),
    documents: new Map(),
    authenticate: undefined,
    serve(request, channel) {
      const error = refusalOf(request, shared, app.isClosing);
      if (!error) return respond(new RequestContext(runtime, request, channel));
      const { transport, principal, http } = channel;
      server.refused({ transport, principal, http, request, error });
      channel.fail(error);
      return undefined;
    },
    refused(refusal) {
      for (const { onRefusal } of attachments.hooks) runLogged('An onRefusal hook', () => onRefusal?.(refusal));
    },
    served: () => inventory.catalogue.all,
    service: (token) => shared.container.get(token),
    dispatch: (method, params = {}, how = {}) => dispatch(runtime, method, params, how),
    publish: (change) => listeners.publish(change),
    async reload() {
      await Promise.all(inventory.loaders.map((state) => inventory.reload(state, server)));
    },
  };

  const attachments = attach(server, options);
  const routes = buildRoutes(attachments, listeners);
  server.methods = new Set(routes.byName.keys());
  server.nameParams = attachments.nameParams;

  const policy = new Policy(options, attachments.guards);
  const scheme = typeof options.auth === 'function' ? { authenticate: options.auth } : options.auth?.attach(server);
  const authProblems = options.auth ? schemeProblems(name, scheme) : [];
  if (scheme) {
    policy.scheme = scheme;
    server.documents = new Map(Object.entries(scheme.documents ?? {}));
    server.authenticate = checkedAuth((http) => scheme.authenticate(http), policy, logger);
  }

  const rules: AdmissionRules = {
    server: name,
    hasAuth: options.auth !== undefined,
    providers: parts.providers,
    extensions: attachments.names,
    listing: (listing, capability) =>
      attachments.hooks.reduce((shown, hooks) => hooks.listing?.(shown, capability) ?? shown, listing),
    check: (all) => attachments.hooks.flatMap((hooks) => hooks.check?.(all) ?? []),
  };
  const { admitted, problems } = admit([...placed, ...attachments.capabilities], [], rules);
  const inventory = new Inventory(admitted, attachments.loaders, rules, (changes) => listeners.publishLoaded(changes));

  const runtime: Runtime = {
    ...shared,
    name,
    identity,
    options,
    logger,
    policy,
    inventory,
    pager: new Pager(identity, parts.pageSize),
    encoder: new Encoder({ ...parts.info, ...options.info }),
    handledFeatures: new Set(
      [...attachments.handlers.keys()].map((method) => routes.byName.get(method)?.method.feature),
    ),
    listFilters: attachments.listed,
    largeResults: attachments.hooks.some((hooks) => hooks.limitsResults) ? undefined : new LargeResultLog(),
    advertised: attachments.advertised,
    routeOf: (method) => routes.byName.get(method) ?? routes.unknown,
    dispatch: (method, params, how) => dispatch(runtime, method, params, how),
    withServices,
    publish,
  };
  return { server, runtime, attachments, listeners, problems: [...attachments.problems, ...authProblems, ...problems] };
}
