import type { ServerDescription } from '@plinth-mcp/server';
import { usageError } from '../failure.js';
import { shortList } from '../terminal/wording.js';

/** The servers that `--server` leaves: the one that it names, or all. */
export function chooseServers<Server extends { readonly name: string }>(
  servers: readonly Server[],
  chosen: string | undefined,
): readonly Server[] {
  if (chosen === undefined) return servers;
  const found = servers.filter(({ name }) => name === chosen);
  if (found.length > 0) return found;
  throw usageError(`There is no server "${chosen}". The app has: ${shortList(servers.map(({ name }) => name))}.`);
}

/** What a command names: a tool or a prompt by its name, or a resource by its URI. */
export interface RequestedCapability {
  readonly kind: 'tool' | 'prompt' | 'resource';
  readonly name: string | undefined;
}

/** The name of the one server that has the capability. */
export function serverFor(
  all: readonly ServerDescription[],
  chosen: string | undefined,
  requested: RequestedCapability,
): string {
  const servers = chooseServers(all, chosen);
  const { kind, name } = requested;
  const has = (server: ServerDescription) => namesOn(server, kind).some((one) => name === undefined || fits(one, name));
  const found = servers.length === 1 ? servers : servers.filter(has);
  const [first, second] = found;
  if (!first) {
    throw usageError(
      `No server has a ${kind}${name === undefined ? '' : ` "${name}"`}.`,
      servers.map((server) => `${server.name}: ${shortList(namesOn(server, kind))}`).join('\n'),
    );
  }
  if (second) throw usageError(`Choose a server with --server: ${shortList(found.map((server) => server.name))}.`);
  return first.name;
}

function namesOn({ capabilities }: ServerDescription, wanted: RequestedCapability['kind']): string[] {
  return capabilities
    .filter(({ kind }) => (kind === 'template' ? 'resource' : kind) === wanted)
    .map(({ name, listing }) => {
      const { uri, uriTemplate } = listing as { uri?: string; uriTemplate?: string };
      return uri ?? uriTemplate ?? name;
    });
}

/** Of a URI template, only the text before the first variable is compared. The server does the real matching. */
function fits(offered: string, name: string): boolean {
  const variable = offered.indexOf('{');
  return variable < 0 ? offered === name : name.startsWith(offered.slice(0, variable));
}
