import type { JsonObject } from '@plinth-mcp/envelope';
import { oneLine } from '../terminal/printable.js';
import { out } from '../terminal/screen.js';
import { columnWidth, count } from '../terminal/wording.js';
import type { InspectedCapability, InspectedServer, Inspection } from './inspection.js';

const KINDS = ['tool', 'prompt', 'resource', 'template'];

/** Why a capability is on its server. */
export function reasonOf({ reason }: InspectedCapability): string | undefined {
  return reason && ('by' in reason ? `${reason.how} ${reason.by}` : reason.how);
}

/** Prints every server with its capabilities, then what is not served and the other warnings. */
export function printOverview({ info, servers, unassigned, warnings, skipped = [] }: Inspection): void {
  out.print(`${out.paint('bold', oneLine(info.name))} ${oneLine(info.version)}`);
  const nameWidth = columnWidth(
    servers.flatMap(({ capabilities }) => capabilities.map(({ name }) => name)),
    40,
  );
  for (const server of servers) printServer(server, nameWidth);
  printProblems(
    'Skipped',
    skipped.map(({ name, reason }) => ({ text: `${name}: ${reason}` })),
  );
  printProblems(
    'Unassigned',
    unassigned.map(({ kind, name, namespace, fix }) => ({
      text: `${kind} ${name}${namespace ? ` (namespace ${namespace})` : ''}`,
      fix,
    })),
  );
  printProblems(
    'Warnings',
    warnings
      .filter(({ code }) => code !== 'unassigned')
      .map(({ code, culprit, message, fix }) => ({ text: `[${code}] ${culprit} ${message}.`, fix })),
  );
}

function printServer(server: InspectedServer, nameWidth: number): void {
  const { name, path, url, auth, scopes = [], capabilities, middleware, handlers, loaders } = server;
  const isAllGuarded = capabilities.length > 0 && capabilities.every(({ guarded }) => guarded);
  const access = [auth ? 'auth' : 'no auth', ...scopes, ...(isAllGuarded ? ['guarded'] : [])].join(', ');
  const address = out.paint('cyan', oneLine(url ?? path));
  out.print(url ? `\n${address}` : `\n${out.paint('bold', oneLine(name))}  ${address}  ${oneLine(access)}`);

  const columns = `${' '.repeat(nameWidth + 16)}tokens  ${url ? '' : 'reason, scopes'}`;
  if (capabilities.length > 0) out.print(out.paint('dim', columns.trimEnd()));
  for (const entry of KINDS.flatMap((kind) => capabilities.filter((one) => one.kind === kind))) {
    const cost = (entry.tokens === undefined ? '' : `~${entry.tokens}`).padStart(6);
    const subject = `${oneLine(entry.name).padEnd(nameWidth)}  ${cost}  `;
    const width = subject.length + 14;
    const { uri, uriTemplate, description = '' } = entry.listing as JsonObject;
    const facts = [reasonOf(entry), ...(entry.scopes ?? []), ...(entry.guarded && !isAllGuarded ? ['guarded'] : [])];
    if (entry.listed === false) facts.push('not listed');
    const about = url ? out.fit(oneLine(uri ?? uriTemplate ?? description), width) : oneLine(facts.join(', '));
    out.hang(`  ${out.paint('dim', entry.kind.padEnd(12))}${subject}`, about, width);
  }
  printFact('middleware', middleware);
  printFact('handlers', handlers);
  printFact(
    'loaders',
    loaders?.map(({ name, error }) => (error === undefined ? name : `${name} (failed: ${error})`)),
  );
  printFact('extensions', Object.keys(server.extensions ?? {}));
  printFact('context', [contextOf(server)]);
}

function contextOf({ capabilities, sent, tokens = 0 }: InspectedServer): string {
  const caller = sent?.caller === undefined ? '' : ` to ${sent.caller}`;
  if (sent?.error !== undefined) return `unknown, since no list was sent${caller}: ${sent.error}`;
  const listed = sent?.tools?.length ?? capabilities.filter(({ kind }) => kind === 'tool').length;
  const cost = listed > 0 ? `about ${count(tokens, 'token')} for ${count(listed, 'tool')}` : 'no tools';
  const unlisted = capabilities.filter((entry) => entry.listed === false).length;
  return unlisted > 0 ? `${cost}, with ${unlisted.toLocaleString('en')} more not listed${caller}` : cost;
}

function printFact(label: string, values: readonly string[] = []): void {
  if (values.length > 0) out.hang(`  ${out.paint('dim', label.padEnd(12))}`, oneLine(values.join(', ')), 14);
}

function printProblems(title: string, problems: readonly { text: string; fix?: string }[]): void {
  if (problems.length > 0) out.print(`\n${out.paint('yellow', title)}`);
  for (const { text, fix } of problems) {
    out.hang('  ', oneLine(text));
    if (fix) out.hang('    Fix: ', oneLine(fix));
  }
}
