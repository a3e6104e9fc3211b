import { quote } from '@plinth-mcp/envelope';
import type { Capability } from '@plinth-mcp/registry';
import type { Problem } from '@plinth-mcp/server';
import { keepAccepted } from '@plinth-mcp/server/extension';
import { type AppFacts, URI_SCHEME } from './manifest/app-facts.js';
import { type Prepared, sentenceOf } from './prepare-app.js';

type Check = (capabilities: readonly Capability[]) => readonly Problem[];
type Refuse = (app: Prepared, problems: readonly string[]) => void;

/** Keeps the apps that can be served beside the host's capabilities and each other, and refuses the rest. */
export function admitApps(
  apps: readonly Prepared[],
  host: readonly Capability[],
  check: Check,
  refuse: Refuse,
): Prepared[] {
  const ids = new Set<string>();
  const hostUris = hostUrisOf(host);

  function problemsOf({ facts, problems }: Prepared): readonly string[] {
    if (!facts || problems.length > 0) return problems;
    if (ids.has(facts.id)) return ['name: another app of this name is installed'];
    ids.add(facts.id);
    return uriClashes(facts, hostUris);
  }

  const sound = apps.filter((app) => {
    const problems = problemsOf(app);
    if (problems.length > 0) refuse(app, problems);
    return problems.length === 0;
  });

  const checkApps = (group: readonly Prepared[]) => check(group.flatMap(({ capabilities }) => capabilities));
  const refuseFor = (app: Prepared, problems: readonly Problem[]) => refuse(app, problems.map(sentenceOf));
  const soundAlone = keepAccepted(sound, (_, group) => checkApps(group), refuseFor);
  // The second pass is for an extension's rule that only several apps together can break.
  return keepAccepted(soundAlone, checkApps, refuseFor);
}

interface HostUri {
  readonly source: string;
  /** What every URI that it matches begins with. */
  readonly start: string;
}

/** The host's resources and templates that name the apps' URI scheme. A catch-all has only what nothing else matches. */
function hostUrisOf(host: readonly Capability[]): HostUri[] {
  return host
    .flatMap((one) => (one.kind === 'resource' ? [one.uri] : one.kind === 'template' ? [one.uriTemplate] : []))
    .map((source) => ({ source, start: source.split('{')[0] as string }))
    .filter(({ start }) => start.startsWith(URI_SCHEME));
}

/** A fixed URI, or a more specific template, would take reads away from a template of the host. */
function uriClashes({ manifest, baseUri }: AppFacts, hostUris: readonly HostUri[]): string[] {
  const covering = manifest.resources?.length ? hostUris.find(({ start }) => overlap(start, baseUri)) : undefined;
  return covering ? [`resources: the host's ${quote(covering.source)} already covers URIs under ${baseUri}`] : [];
}

function overlap(a: string, b: string): boolean {
  return a.startsWith(b) || b.startsWith(a);
}
