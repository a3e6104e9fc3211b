import { type Capability, gateway } from '@plinth-mcp/registry';
import type { Extension, Hooks, Served, Server, ServerRequest } from '@plinth-mcp/server';
import { requestOf, wholeNumber } from '@plinth-mcp/server/extension';
import { callingTools } from './calling-tools.js';
import { type Entry, entriesOf } from './directory.js';
import { findingTools } from './finding-tools.js';
import type { Embed } from './search/embed.js';
import { MeaningRanking } from './search/meaning-ranking.js';
import { namesInUrl, requireKnownNames } from './selection.js';
import { ALL, setsOf, type Toolset } from './toolset.js';

/** What `toolsets` takes. */
export interface ToolsetsOptions {
  /** What is listed where the URL selects nothing, as on stdio. `other` is the tools in no set. By default, none. */
  readonly default?: readonly (Toolset | 'other' | 'all')[];
  /** Adds `call_write_tool`, through which a model can call unlisted tools that are not read-only. */
  readonly writes?: boolean | undefined;
  /** Makes search go by meaning as well as by words. If it fails or is slow, words alone answer. */
  readonly embed?: Embed | undefined;
  /** How long a search waits for `embed`. By default, 2,000. */
  readonly embedTimeoutMs?: number | undefined;
}

/**
 * Lists only the sets of tools that a request's URL selects, and adds tools that find and call the rest.
 *
 * @example
 * const app = await createApp({ info, capabilities, server: { use: [toolsets({ writes: true })] } });
 */
export function toolsets(options: ToolsetsOptions = {}): Extension {
  const { writes = false, embed, embedTimeoutMs = 2000 } = options;
  if (typeof writes !== 'boolean') throw new TypeError('`writes` must be true or false');
  if (embed !== undefined && typeof embed !== 'function') {
    throw new TypeError('`embed` must be a function that takes texts and gives a vector for each');
  }
  wholeNumber('embedTimeoutMs', embedTimeoutMs, 1);
  const defaults = new Set(options.default?.map((set) => (typeof set === 'string' ? set : set.name)));

  function attach(server: Server): Hooks {
    let known: { served: readonly Served[]; entries: readonly Entry[] } | undefined;
    let hasStarted = false;

    function entries(): readonly Entry[] {
      const served = server.served();
      if (known?.served !== served) {
        known = { served, entries: entriesOf(served.filter(({ definition }) => !gateway.read(definition))) };
      }
      return known.entries;
    }

    function selection(request: ServerRequest): (name: string) => boolean {
      const names = namesInUrl(request) ?? defaults;
      return (name) => names.has(ALL) || names.has(name);
    }

    const meaning = embed && new MeaningRanking(embed, embedTimeoutMs, entries, server);
    const finding: readonly Capability[] = findingTools({ entries, requestOf, selection, meaning, writes });
    const { tools: calling, checkInnerCall } = callingTools(writes);

    return {
      capabilities: [...calling, ...finding],

      listed(request) {
        if (request.method !== 'tools/list') return undefined;
        const isSelected = selection(request);
        return (tool) => gateway.read(tool) === true || setsOf(tool).some(({ name }) => isSelected(name));
      },

      middleware(request, next) {
        if (calling.some((tool) => tool === request.parent?.capability)) return checkInnerCall(request, next);
        if (request.method !== 'tools/list') return next();
        // The error names sets, so it waits until the server has let the caller in.
        return next().then((result) => requireKnownNames(entries(), request).then(() => result));
      },

      start() {
        hasStarted = true;
        meaning?.refresh();
      },

      // The one hook that runs when a loader brings new tools.
      check() {
        if (hasStarted) meaning?.refresh();
        return [];
      },

      stop: () => meaning?.stop(),
    };
  }

  return { name: 'toolsets', attach };
}
