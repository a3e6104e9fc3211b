import type { Fields } from '@plinth-mcp/envelope';
import { oneLine } from '../terminal/printable.js';
import { out } from '../terminal/screen.js';
import { count, widest } from '../terminal/wording.js';
import type { Entry, ServerSurface, Surface } from './surface.js';

const KINDS = ['tool', 'prompt', 'resource', 'template'];

/** Why a capability is on its server, and who may use it. */
export function placementOf({ reason, scopes = [], guarded }: Entry): string {
  const why = reason && ('by' in reason ? `${reason.how} ${reason.by}` : reason.how);
  return oneLine(
    [why, scopes.length > 0 && `needs ${scopes.join(' ')}`, guarded && 'guarded'].filter(Boolean).join(', '),
  );
}

/** Prints every server with its capabilities, then what is not served and the other warnings. */
export function printOverview({ info, servers, unassigned, warnings }: Surface): void {
  out.print(`${out.paint('bold', oneLine(info.name))} ${oneLine(info.version)}`);
  const nameWidth = widest(
    servers.flatMap(({ capabilities }) => capabilities.map(({ name }) => name)),
    28,
  );
  for (const server of servers) printServer(server, nameWidth);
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

function printServer(server: ServerSurface, nameWidth: number): void {
  const { name, path, url, auth, scopes = [], capabilities, middleware, handlers, loaders, tokens } = server;
  const access = auth === undefined ? '' : auth ? ['auth', ...scopes].join(' ') : 'public';
  const heading = url
    ? [out.paint('cyan', oneLine(url))]
    : [out.paint('bold', oneLine(name)), out.paint('cyan', oneLine(path)), oneLine(access)];
  out.print(`\n${heading.join('  ')}`);

  for (const entry of KINDS.flatMap((kind) => capabilities.filter((one) => one.kind === kind))) {
    const subject = oneLine(entry.name).padEnd(nameWidth);
    const cost = (entry.tokens === undefined ? '' : `~${entry.tokens}`).padStart(5);
    const width = subject.length + cost.length + 18;
    const { uri, uriTemplate, description = '' } = entry.listing as Fields;
    const about = entry.reason ? placementOf(entry) : out.fit(oneLine(uri ?? uriTemplate ?? description), width);
    out.hang(`  ${out.paint('dim', entry.kind.padEnd(12))}${subject}  ${out.paint('dim', cost)}  `, about, width);
  }
  const tools = capabilities.filter(({ kind }) => kind === 'tool').length;
  printFact('middleware', middleware);
  printFact('handlers', handlers);
  printFact(
    'loaders',
    loaders?.map(({ name, error }) => (error ? `${name} (failed: ${error})` : name)),
  );
  printFact('extensions', Object.keys(server.extensions ?? {}));
  printFact('context', [tools ? `about ${count(tokens ?? 0, 'token')} for ${count(tools, 'tool')}` : 'no tools']);
}

function printFact(label: string, values: readonly string[] = []): void {
  if (values.length > 0) out.hang(`  ${out.paint('dim', label.padEnd(12))}`, oneLine(values.join(', ')), 14);
}

function printProblems(title: string, problems: readonly { text: string; fix: string }[]): void {
  if (problems.length > 0) out.print(`\n${out.paint('yellow', title)}`);
  for (const { text, fix } of problems) {
    out.hang('  ', oneLine(text));
    out.hang('    Fix: ', oneLine(fix));
  }
}
