import { type CallToolResult, MetaKey, type ToolListing } from '@plinth-mcp/envelope';
import { type Call, type Capability, gateway } from '@plinth-mcp/registry';
import type { Extension, Hooks, Result, Server, ServerRequest } from '@plinth-mcp/server';
import { requestOf, servedTool, sourcesOf, wholeNumber } from '@plinth-mcp/server/extension';
import { BUDGET, EXTENSION, LEAST_TOKENS } from './budget-trait.js';
import { documentOf } from './document.js';
import { Keeper } from './kept/keeper.js';
import { Meter } from './meter.js';
import { outlineOf } from './outline.js';
import { allowingOutline, allowsOutline } from './output-schema.js';
import { readTool } from './read-tool.js';
import { BufferedStorage } from './storage/buffered.js';
import { type KeyValueStore, keyValueStorage } from './storage/key-value.js';
import { MemoryStorage } from './storage/memory.js';
import { feedsView, isForViewsOnly } from './views.js';

/** What `resultBudget` takes. */
export interface ResultBudgetOptions {
  /** The most tokens that a tool's result may have. Default 25,000. */
  readonly tokens?: number;
  /** A tokenizer, for the results that may be too large. By default each byte counts as a token, which none exceeds. */
  readonly countTokens?: (text: string) => number;
  /** How long a large result is kept. Default 1 hour. */
  readonly ttlMs?: number;
  /** Where large results are kept, such as a `Keyv`. By default in memory, which serves a single process. */
  readonly store?: KeyValueStore;
  /** How long `store` may take to keep a result, or to give one entry. Default 10 seconds. */
  readonly storeTimeoutMs?: number;
  /** How much memory one server's kept results may take, or those that wait for `store`. Default 256 MiB. */
  readonly maxMemoryBytes?: number;
}

/**
 * The `_meta` of a request from a program, which wants a result whatever its size.
 *
 * @example
 * const client = connectHttp(url, { meta: wholeResults });
 */
export const wholeResults: { readonly 'dev.plinth/wholeResults': true } = { [MetaKey.wholeResults]: true };

/**
 * Keeps every tool result within a budget. A larger one is kept for its caller, who gets an outline and a tool for
 * reading the rest.
 *
 * @example
 * const app = await createApp({ info, capabilities, server: { use: [resultBudget()] } });
 */
export function resultBudget(options: ResultBudgetOptions = {}): Extension {
  const { tokens = 25_000, ttlMs = 3_600_000, storeTimeoutMs = 10_000, maxMemoryBytes = 256 * 1024 * 1024 } = options;
  const { store, countTokens } = options;
  wholeNumber('tokens', tokens, LEAST_TOKENS);
  wholeNumber('ttlMs', ttlMs);
  wholeNumber('storeTimeoutMs', storeTimeoutMs);
  wholeNumber('maxMemoryBytes', maxMemoryBytes, 1, Number.MAX_SAFE_INTEGER);
  if (store !== undefined && !(typeof store?.get === 'function' && typeof store.set === 'function')) {
    throw new TypeError('store must have `get` and `set`, as a Keyv does');
  }

  function attach(server: Server): Hooks {
    const memory = new MemoryStorage(maxMemoryBytes);
    const storage = store ? new BufferedStorage(keyValueStorage(store, storeTimeoutMs), memory, server.logger) : memory;
    const keeper = new Keeper(server, storage, ttlMs);
    return {
      ...hooksFor(server, keeper, tokens, (limit) => new Meter(limit, countTokens)),
      stop: () => storage.close(),
    };
  }
  return { name: EXTENSION, attach };
}

function hooksFor(server: Server, keeper: Keeper, tokens: number, meterOf: (tokens: number) => Meter): Hooks {
  const open = (call: Call, id: string) => keeper.open(requestOf(call), id);
  const reader = readTool(open, (ofResult) => meterOf(Math.min(ofResult, tokens)));

  /** A request handler can list tools that have no definition, and so were not there at boot. */
  function completeList(result: Result): Result {
    const tools = result.tools as readonly ToolListing[];
    if (!Array.isArray(tools) || tools.every(allowsOutline)) return result;
    const exempt = server.served().filter(({ definition }) => isUnlimited(definition));
    const names = new Set(exempt.map(({ definition }) => definition.name));
    const completed = tools.map((tool) => (names.has(tool.name) ? tool : allowingOutline(tool)));
    return completed.every((tool, index) => tool === tools[index]) ? result : { ...result, tools: completed };
  }

  function withinBudget(request: ServerRequest, result: Result): Result | Promise<Result> {
    if (!isToolResult(result)) return result;
    const limit = ownBudgetOf(server, request) ?? tokens;
    if (limit === 'unlimited') return result;
    const meter = meterOf(limit);
    const { structuredContent } = result;
    const isShown = structuredContent !== undefined && feedsView(request);
    const forModel = isShown ? { ...result, structuredContent: undefined } : result;
    if (meter.fits(forModel)) return result;
    const document = documentOf(result);
    const own = { name: String(request.params.name), isDefined: request.capability !== undefined };
    return keeper.keep(request, document, { tools: [own, ...sourcesOf(request)], tokens: limit }).then((kept) => {
      if (!kept) return result;
      const outline = outlineOf({ result: forModel, document, kept }, meter);
      return isShown ? { ...outline, structuredContent } : outline;
    });
  }

  return {
    capabilities: [reader],
    limitsResults: true,
    // What other middleware adds must be counted, and what it removes must not be kept.
    outermost: true,

    middleware(request, next) {
      if (request.method === 'tools/list') return next().then(completeList);
      // A called tool's result goes to a handler, not to a model.
      if (request.method !== 'tools/call' || request.parent || request.exchange.meta[MetaKey.wholeResults] === true) {
        return next();
      }
      return next().then((result) => withinBudget(request, result));
    },

    listing: (listing, capability) => (isUnlimited(capability) ? listing : allowingOutline(listing as ToolListing)),
  };
}

function budgetOf(capability: Capability): number | 'unlimited' | undefined {
  return BUDGET.read(capability) ?? (isForViewsOnly(capability) ? 'unlimited' : undefined);
}

function isUnlimited(capability: Capability): boolean {
  return budgetOf(capability) === 'unlimited';
}

/** A question or a task in place of a result has no content. */
function isToolResult(result: Result): result is CallToolResult {
  return Array.isArray(result.content);
}

/** A gateway has the budget of the tool whose result it passes on, which is its last source. */
function ownBudgetOf(server: Server, request: ServerRequest): number | 'unlimited' | undefined {
  const { capability } = request;
  if (!capability) return undefined;
  const relayed = gateway.read(capability) && sourcesOf(request).at(-1);
  return budgetOf((relayed && servedTool(server, relayed.name)) || capability);
}
