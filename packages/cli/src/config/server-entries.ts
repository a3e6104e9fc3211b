import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isJsonObject } from '@plinth-mcp/envelope';
import type { CommandProxyOptions, UpstreamCapability } from '@plinth-mcp/proxy';
import { parseArgsStringToArgv } from 'string-argv';
import { z } from 'zod';
import { usageError } from '../failure.js';
import { parseJson } from '../input/parse-json.js';
import { readEnvFile } from '../target/environment.js';
import { expand, type VariableContext } from './variables.js';

type Launch = Pick<CommandProxyOptions, 'command' | 'args' | 'env' | 'cwd'>;
type Address = { readonly url: string; readonly headers: Record<string, string> };

const text = z.union([z.string(), z.number(), z.boolean()], 'expected text').transform(String);
const texts = z.record(z.string(), text.nullable());
const names = z.array(z.string());

// Each client has settings of its own, which are ignored, and its own word for some of these.
const entrySchema = z
  .object({
    command: z.string(),
    args: z.array(text),
    env: texts,
    envFile: z.string(),
    cwd: z.string(),
    url: z.string(),
    serverUrl: z.string(),
    httpUrl: z.string(),
    headers: texts,
    disabled: z.boolean(),
    enabled: z.boolean(),
    includeTools: names,
    excludeTools: names,
    disabledTools: names,
  })
  .partial();

type Entry = z.infer<typeof entrySchema>;

/** The servers of a configuration by name: in `mcpServers`, or in `servers` as VS Code has it. */
export function serverEntries(json: string, source: string): [name: string, entry: unknown][] {
  const { mcpServers, servers, mcp } = Object(parseJson(json, source));
  const groups = [mcp?.servers, servers, mcpServers].filter(isJsonObject);
  if (groups.length === 0) {
    throw usageError(
      `${source} has neither an "openapi" or "swagger" version, nor an "mcpServers" or "servers" object.`,
    );
  }
  const entries = new Map(groups.flatMap((group) => Object.entries(group)));
  if (entries.size === 0) throw usageError(`${source} lists no servers.`);
  return [...entries];
}

/** Whether the user has turned a server off. */
export function isDisabled(entry: unknown): boolean {
  return isJsonObject(entry) && (entry.disabled === true || entry.enabled === false);
}

/** How to reach one server, and what to serve of it. Throws the reason why an entry cannot be used. */
export function readEntry(
  given: unknown,
  context: VariableContext,
): (Launch | Address) & { include: (capability: UpstreamCapability) => boolean } {
  const settings = isJsonObject(given) ? Object.fromEntries(withoutNulls(given)) : given;
  const { data: entry, error } = entrySchema.safeParse(settings);
  if (error)
    throw usageError(error.issues.map(({ path, message }) => `${path.join('.') || 'entry'}: ${message}.`).join(' '));

  const { includeTools, excludeTools = [], disabledTools = [] } = entry;
  const hidden = new Set([...excludeTools, ...disabledTools]);
  const include = ({ kind, name }: UpstreamCapability) =>
    kind !== 'tool' || (!hidden.has(name) && (includeTools?.includes(name) ?? true));
  const url = entry.httpUrl || entry.serverUrl || entry.url;
  if (entry.command && !url) return { ...launchOf(entry.command, entry, context), include };
  if (!url || entry.command) throw usageError('It needs either a "command" or a "url".');
  return { url: expand(url, context), headers: expandAll(entry.headers, context), include };
}

function launchOf(written: string, { args = [], env, envFile, cwd = '.' }: Entry, context: VariableContext): Launch {
  const pathOf = (path: string) => resolve(context.workspace, expand(path, context));
  const folder = pathOf(cwd);
  const line = expand(written, context);
  // Some clients take a whole command line here.
  const isProgram = args.length > 0 || existsSync(resolve(folder, line));
  const [command = '', ...rest] = isProgram ? [line] : parseArgsStringToArgv(line);
  return {
    command,
    args: [...rest, ...args.map((arg) => expand(arg, context))],
    env: { ...(envFile && readEnvFile(pathOf(envFile))), ...expandAll(env, context) },
    cwd: folder,
  };
}

function expandAll(values: Entry['env'] = {}, context: VariableContext): Record<string, string> {
  return Object.fromEntries(withoutNulls(values).map(([name, value]) => [name, expand(value, context)]));
}

function withoutNulls<Value>(members: Record<string, Value | null>): [string, Value][] {
  return Object.entries(members).filter((member): member is [string, Value] => member[1] !== null);
}
