import { type Command, InvalidArgumentError, Option } from 'commander';

/** The options of every command that takes a module or a URL. */
export interface TargetOptions {
  readonly server?: string;
  readonly header?: readonly string[];
  readonly token?: string;
  readonly json?: boolean;
  /** In seconds. */
  readonly bootTimeout: number;
  /** In seconds. */
  readonly timeout?: number;
}

/** Gathers the values of an option that can be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Reads a port. */
export function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It takes a whole number up to 65535.');
}

/** Reads a duration. */
export function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 2_000_000) return Number(text);
  throw new InvalidArgumentError('It takes a number of seconds, such as 30.');
}

/** The limit on the time that a module takes to give its app. */
export function bootTimeout(): Option {
  return new Option('--boot-timeout <seconds>', 'how long a module may take to boot').argParser(seconds).default(30);
}

/** Adds the `TargetOptions`, except for `--timeout`, whose default differs. */
export function withTargetOptions(command: Command): Command {
  return command
    .option('-s, --server <name>', "one of a module's servers")
    .option('-H, --header <name: value>', 'send a header; can be repeated', collect)
    .addOption(new Option('--token <token>', 'send a bearer token').env('PLINTH_TOKEN'))
    .option('--json', 'print JSON')
    .addOption(bootTimeout());
}
