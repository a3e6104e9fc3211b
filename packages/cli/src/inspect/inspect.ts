import { ExitCode, usageError } from '../failure.js';
import { chooseServers } from '../module/choose-server.js';
import { startModule } from '../module/start-module.js';
import type { TargetOptions } from '../options.js';
import { checkTarget, kindOf } from '../target/target.js';
import { oneLine, printableJson } from '../terminal/printable.js';
import { err, out } from '../terminal/screen.js';
import { checkProblems } from './check.js';
import { findByName, printDetail } from './detail.js';
import type { Inspection } from './inspection.js';
import { printOverview } from './overview.js';
import { withTokens } from './tokens.js';

/** The options of `plinth inspect`. */
export interface InspectOptions extends TargetOptions {
  readonly check?: boolean;
  readonly snapshot?: string;
  readonly against?: string;
}

/** Shows, records or compares what a target serves. */
export async function inspect(target: string, name: string | undefined, options: InspectOptions): Promise<ExitCode> {
  const { json = false, check, snapshot, against } = options;
  if (name !== undefined && (snapshot ?? against) !== undefined) {
    throw usageError(`A snapshot covers every capability. Leave out "${name}".`);
  }
  if (check && kindOf(target) !== 'file')
    throw usageError('--check needs a module: a running server does not show what is unassigned.');
  checkTarget(target, options);
  const inspection = await inspectTarget(target, options);

  let isSame = true;
  if (snapshot !== undefined) await (await import('../snapshot/record.js')).record(inspection, snapshot, json);
  else if (against !== undefined)
    isSame = await (await import('../snapshot/compare.js')).compare(inspection, against, json);
  else show(withTokens(inspection), name, json);

  const problems = check ? checkProblems(inspection) : [];
  if (problems.length > 0) err.hang('\n', err.paint('red', oneLine(`The check failed. ${problems.join(' ')}`)), 0);
  return isSame && problems.length === 0 ? ExitCode.Ok : ExitCode.Negative;
}

async function inspectTarget(target: string, options: InspectOptions): Promise<Inspection> {
  if (kindOf(target) !== 'file') return (await import('./inspect-server.js')).inspectServer(target, options);
  const isCounted = (options.snapshot ?? options.against) === undefined;
  const running = await startModule(target, isCounted ? 'list' : 'describe', options);
  const { description, skipped, sent } = await running.booted;
  await running.stop();
  const servers = chooseServers(description.servers, options.server);
  return {
    source: 'module',
    ...description,
    skipped,
    servers: servers.map((one) => ({ ...one, sent: sent[one.name] })),
  };
}

function show(inspection: Inspection, name: string | undefined, json: boolean): void {
  const matches = name === undefined ? undefined : findByName(inspection, name);
  if (json) out.print(printableJson(matches ?? inspection));
  else if (!matches) printOverview(inspection);
  else {
    for (const match of matches) {
      if (match !== matches[0]) out.print();
      printDetail(match);
    }
  }
}
