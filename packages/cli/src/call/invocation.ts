import { type ElicitResult, isJsonObject, type JsonObject, type ToolListing } from '@plinth-mcp/envelope';
import type { Command } from 'commander';
import { type Failure, usageError } from '../failure.js';
import { readJsonOption } from '../input/read-json.js';
import type { TargetOptions } from '../options.js';
import { oneLine } from '../terminal/printable.js';
import { shortList } from '../terminal/wording.js';
import { fieldsOf } from './field.js';
import { kebab } from './flags.js';
import { readAnswers } from './scripted-answers.js';

/** What the user typed after `plinth call` or `plinth prompt`. */
export interface Invocation {
  readonly target: string;
  readonly kind: 'tool' | 'prompt';
  readonly name: string | undefined;
  readonly options: TargetOptions;
  /** The value of `--args`. */
  readonly given: JsonObject | undefined;
  readonly answers: ReadonlyMap<string, ElicitResult>;
  /** The words that are the tool's. */
  readonly flags: readonly string[];
  /** Those of plinth's own options that were written after the tool's name. */
  readonly ownOptions: readonly string[];
}

/** Sorts the command line into ours and the tool's, and reads the files that it names. */
export async function readInvocation(command: Command, kind: Invocation['kind']): Promise<Invocation> {
  const options = command.opts<TargetOptions & { args?: string; answer?: string[] }>();
  const [target = '', name, ...words] = command.args;
  const early = [target, name].find((word) => word?.startsWith('-'));
  if (early)
    throw usageError(
      `${early} is not an option of plinth ${command.name()}. A ${kind}'s flags come after the target and the ${kind}.`,
    );

  const given = options.args === undefined ? undefined : await readJsonOption(options.args, '--args');
  if (given !== undefined && !isJsonObject(given))
    throw usageError('--args takes a JSON object, with a member for each argument.');

  const { argv } = process;
  const start = argv.indexOf(name ?? '', argv.indexOf(target, 3) + 1) + 1;
  const after = argv.slice(start, argv.includes('--') ? argv.indexOf('--') : undefined);
  const ownOptions = command.options.filter(({ long }) => after.some((word) => word.split('=')[0] === long));
  return {
    target,
    kind,
    name,
    options,
    given,
    answers: await readAnswers(options.answer ?? []),
    flags: words.filter((word) => word !== '--'),
    ownOptions: ownOptions.map((option) => option.name()),
  };
}

/** Refuses a flag that could be either ours or the tool's. */
export function checkClashes({ ownOptions, kind }: Invocation, tool: ToolListing): void {
  const clash = ownOptions.find((option) => fieldsOf(tool.inputSchema).some(({ name }) => kebab(name) === option));
  if (!clash) return;
  throw usageError(
    `--${clash} is an option of plinth and an argument of ${tool.name}. Put plinth's before the ${kind}'s name, and the ${kind}'s after --.`,
  );
}

/** Says that a server does not list a name, and which it does. */
export function notListed(
  kind: Invocation['kind'],
  name: string,
  listed: readonly { name: string }[],
  hint?: string,
): Failure {
  const names = oneLine(shortList(listed.map((one) => one.name)));
  return usageError(`The server lists no ${kind} "${name}". It has: ${names}.`, hint);
}
