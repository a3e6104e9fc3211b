import { ExitCode, usage } from '../failure.js';
import { chooseServers } from '../module/choose-server.js';
import { checkTarget, isUrl, ModuleProcess } from '../module/module-process.js';
import type { TargetOptions } from '../options.js';
import { oneLine, printableJson } from '../terminal/printable.js';
import { err, out } from '../terminal/screen.js';
import { some } from '../terminal/wording.js';
import { findByName, printDetail } from './detail.js';
import { printOverview } from './overview.js';
import { type Surface, withTokens } from './surface.js';

/** The options of `plinth inspect`. */
export interface InspectOptions extends TargetOptions {
  readonly check?: boolean;
  readonly snapshot?: string;
  readonly against?: string;
}

/** Shows, records or compares what a module or a URL serves. */
export async function inspect(target: string, name: string | undefined, options: InspectOptions): Promise<ExitCode> {
  const { json = false, check, snapshot, against } = options;
  if (name !== undefined && (snapshot ?? against) !== undefined) {
    throw usage(`A snapshot covers every capability. Leave out "${name}".`);
  }
  if (check && isUrl(target)) throw usage('--check needs a module: a URL does not show what is unassigned.');
  checkTarget(target, options);
  const surface = await survey(target, options);

  let isSame = true;
  if (snapshot !== undefined) await (await import('../snapshot/record.js')).record(surface, snapshot, json);
  else if (against !== undefined)
    isSame = await (await import('../snapshot/compare.js')).compare(surface, against, json);
  else show(withTokens(surface), name, json);

  const unassigned = check ? surface.unassigned.map((entry) => entry.name) : [];
  if (unassigned.length > 0)
    err.hang('\n', err.paint('red', `The check failed. No server claims: ${oneLine(some(unassigned))}.`), 0);
  return isSame && unassigned.length === 0 ? ExitCode.Ok : ExitCode.Negative;
}

async function survey(target: string, options: InspectOptions): Promise<Surface> {
  if (isUrl(target)) return (await import('./survey-url.js')).surveyUrl(target, options);
  const running = new ModuleProcess(target, { purpose: 'describe', bootTimeout: options.bootTimeout });
  const { description } = await running.booted;
  await running.stop();
  return { source: 'module', ...description, servers: chooseServers(description.servers, options.server) };
}

function show(surface: Surface, name: string | undefined, json: boolean): void {
  const matches = name === undefined ? undefined : findByName(surface, name);
  if (json) out.print(printableJson(matches ?? surface));
  else if (!matches) printOverview(surface);
  else {
    for (const match of matches) {
      if (match !== matches[0]) out.print();
      printDetail(match);
    }
  }
}
