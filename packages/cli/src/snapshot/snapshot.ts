import { isJsonObject, type JsonObject } from '@plinth-mcp/envelope';
import { ExitCode, Failure, usageError } from '../failure.js';
import { readJsonFile } from '../input/read-json.js';
import { failedLoaders } from '../inspect/check.js';
import type { InspectedCapability, InspectedServer, Inspection } from '../inspect/inspection.js';

const FORMAT = 1;

/** The member of a server that holds each kind of capability, by name. */
export const GROUPS = { tool: 'tools', prompt: 'prompts', resource: 'resources', template: 'templates' } as const;

/** An app's public surface. */
export interface Snapshot {
  readonly plinthSnapshot: number;
  readonly source: Inspection['source'];
  readonly servers: Readonly<Record<string, JsonObject>>;
}

/** Keeps what a client can notice, in an order that does not depend on the order of the code. */
export function snapshotOf(inspection: Inspection): Snapshot {
  const { source, servers } = inspection;
  const [failed] = failedLoaders(inspection);
  if (failed) {
    throw new Failure(
      ExitCode.Server,
      `The loader "${failed.name}" failed, so capabilities are missing.`,
      failed.error,
    );
  }
  const byName = Object.fromEntries(servers.map((server) => [server.name, serverOf(server)]));
  return { plinthSnapshot: FORMAT, source, servers: JSON.parse(JSON.stringify(byName, sortKeys)) };
}

/** Reads a snapshot, and says so if the file is something else. */
export async function readSnapshot(path: string): Promise<Snapshot> {
  const value = await readJsonFile(path);
  const { plinthSnapshot, source, servers } = Object(value) as JsonObject;
  if (typeof plinthSnapshot === 'number' && plinthSnapshot !== FORMAT) {
    throw usageError(
      `${path} has snapshot format ${plinthSnapshot}, and this plinth knows ${FORMAT}. Upgrade @plinth-mcp/cli.`,
    );
  }
  const isWhole =
    isJsonObject(servers) && Object.values(servers).every(isJsonObject) && (source === 'module' || source === 'url');
  if (plinthSnapshot !== FORMAT || !isWhole) throw usageError(`${path} is not a snapshot that plinth inspect made.`);
  return value as Snapshot;
}

function serverOf({
  path,
  auth,
  scopes,
  handlers,
  instructions,
  extensions,
  capabilities,
}: InspectedServer): JsonObject {
  const groups = Object.entries(GROUPS).map(([kind, group]) => {
    const entries = capabilities.filter((entry) => entry.kind === kind).map(entryOf);
    return [group, entries.length > 0 ? Object.fromEntries(entries) : undefined];
  });
  const settings = { path, auth, scopes: setOf(scopes), handlers: setOf(handlers), instructions, extensions };
  return { ...settings, ...Object.fromEntries(groups) };
}

function entryOf({ name, listing, scopes, guarded }: InspectedCapability): [string, JsonObject] {
  // Names of resources need not be unique.
  const { uri, uriTemplate } = listing as JsonObject;
  return [String(uri ?? uriTemplate ?? name), { ...listing, scopes: setOf(scopes), guarded: guarded || undefined }];
}

function setOf(names: readonly string[] = []): string[] | undefined {
  return names.length > 0 ? names.toSorted() : undefined;
}

function sortKeys(key: string, value: unknown): unknown {
  if (key === 'required' && Array.isArray(value)) return value.toSorted();
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
