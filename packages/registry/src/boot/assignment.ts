import type { Capability } from '../definitions/capability.js';
import type { Plugin } from '../definitions/plugin.js';
import { culpritOf, type Problem } from './problem.js';

/** Which capabilities a server takes. */
export interface AssignmentRules {
  /** Prefixes of the namespaces to serve, matched on whole dot-separated segments. */
  readonly namespaces?: readonly string[];
  /** Serves the plugins' capabilities that name no server. */
  readonly hostsPlugins?: boolean;
}

/** Why a capability is on its server. `by` is the prefix, the plugin, the loader or the extension. */
export type Reason =
  | { readonly how: 'explicit' | 'default' }
  | { readonly how: 'prefix' | 'plugin' | 'loader' | 'extension'; readonly by: string };

/** A capability with the reason for its place. */
export interface Placed {
  readonly capability: Capability;
  readonly reason: Reason;
}

/** Where everything goes. */
export interface Assignment {
  readonly byServer: ReadonlyMap<string, readonly Placed[]>;
  readonly unassigned: readonly { readonly capability: Capability; readonly fix: string }[];
  readonly problems: readonly Problem[];
}

/** The name of the one server of an app that declares none. */
export const DEFAULT_SERVER = 'default';

/** Gives each capability to exactly one server. Without `servers`, the default server takes them all. */
export function assign(
  capabilities: readonly Capability[],
  plugins: readonly Plugin[],
  servers: Readonly<Record<string, AssignmentRules>> | undefined,
): Assignment {
  const claims = Object.entries<AssignmentRules>(servers ?? { [DEFAULT_SERVER]: { hostsPlugins: true } });
  const byServer = new Map<string, Placed[]>(claims.map(([name]) => [name, []]));
  const unassigned: Assignment['unassigned'][number][] = [];
  const hosts = claims.filter(([, claim]) => claim.hostsPlugins).map(([name]) => name);
  const problems = [...unmatchedPrefixes(claims, capabilities), ...(hosts.length > 1 ? [severalHosts(hosts)] : [])];

  function place(capability: Capability, server: string, reason: Reason): void {
    const placed = byServer.get(server);
    if (placed) placed.push({ capability, reason });
    else problems.push(unknownServer(capability, [...byServer.keys()]));
  }

  for (const capability of capabilities) {
    if (capability.server !== undefined) place(capability, capability.server, { how: 'explicit' });
    else if (!servers) place(capability, DEFAULT_SERVER, { how: 'default' });
    else {
      const [match, ...rivals] = claims.flatMap(([server, { namespaces }]) => {
        const prefix = namespaces?.find((prefix) => covers(prefix, capability));
        return prefix === undefined ? [] : [{ server, prefix }];
      });
      if (!match) unassigned.push({ capability, fix: howToClaim(capability) });
      else if (rivals.length > 0) problems.push(claimedTwice(capability, [match, ...rivals]));
      else place(capability, match.server, { how: 'prefix', by: match.prefix });
    }
  }

  for (const plugin of plugins) {
    for (const capability of plugin.capabilities) {
      const server = capability.server ?? hosts[0];
      if (server !== undefined) place(capability, server, { how: 'plugin', by: plugin.name });
      else unassigned.push({ capability, fix: `Set \`hostsPlugins\` on the server for the plugin "${plugin.name}".` });
    }
  }
  return { byServer, unassigned, problems };
}

function covers(prefix: string, { namespace }: Capability): boolean {
  return typeof namespace === 'string' && namespace.startsWith(prefix) && (namespace[prefix.length] ?? '.') === '.';
}

function howToClaim({ namespace }: Capability): string {
  return namespace === undefined
    ? 'Give it a `namespace` that a server claims, or a `server`.'
    : `Add "${namespace}" to a server's \`namespaces\`, or give it a \`server\`.`;
}

function unmatchedPrefixes(
  claims: readonly [string, AssignmentRules][],
  capabilities: readonly Capability[],
): Problem[] {
  const inUse = () => [...new Set(capabilities.flatMap(({ namespace }) => namespace ?? []))].sort().slice(0, 20);
  return claims.flatMap(([server, { namespaces = [] }]) =>
    namespaces
      .filter((prefix) => !capabilities.some((capability) => covers(prefix, capability)))
      .map((prefix) => ({
        code: 'unmatched-prefix',
        culprit: `server "${server}"`,
        message: `claims the prefix "${prefix}", which matches none of the app's own capabilities`,
        fix: `Correct or remove it. A prefix matches whole segments and has no wildcard. In use: ${inUse().join(', ') || 'none'}.`,
      })),
  );
}

const severalHosts = (hosts: readonly string[]): Problem => ({
  code: 'several-plugin-hosts',
  culprit: `servers "${hosts.join('" and "')}"`,
  message: 'each have `hostsPlugins`',
  fix: 'Keep it on one of them.',
});

const unknownServer = (capability: Capability, names: readonly string[]): Problem => ({
  code: 'unknown-server',
  culprit: culpritOf(capability),
  message: `names the server "${capability.server}", which does not exist`,
  fix: `Set \`server\` to one of: ${names.join(', ')}.`,
});

const claimedTwice = (capability: Capability, matches: readonly { server: string; prefix: string }[]): Problem => ({
  code: 'claimed-twice',
  culprit: culpritOf(capability),
  message: `is claimed by ${matches.map(({ server, prefix }) => `server "${server}" (prefix "${prefix}")`).join(' and by ')}`,
  fix: 'Narrow one of the prefixes, or give it a `server`.',
});
