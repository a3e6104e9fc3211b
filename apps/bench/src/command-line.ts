import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { contenders, type Row, type Settings } from './harness/row.js';
import { rows } from './rows/index.js';

/** The text of `--help`. */
export const usage = `Usage: pnpm bench [filter...] [options]

A filter runs the row with that name, or else every row whose name contains it.

  --only <list>         Contenders, of ${contenders.join(',')}
  --seconds <n>         Length of each round (1)
  --rounds <n>          Rounds to take the median of (5)
  --stock-peers         Let the peers convert schemas on every request, as they do out of the box
  --baseline <folder>   Also run Plinth's servers from another checkout, which has been built
  --cpu-prof            Profile Plinth's servers into apps/bench/profiles, and print the hot spots
  --json <file>         Save the results
  --publish <files...>  Measure nothing; write saved results into docs/, the first file's as the headline

Rows: ${rows.map(({ name }) => name).join(', ')}`;

/** What the command line asks for. */
export type Command =
  | { kind: 'help' }
  | { kind: 'publish'; files: string[] }
  | { kind: 'measure'; rows: Row[]; settings: Settings; json?: string };

const count = z.coerce.number().int().min(1);
const choices = z.object({ only: z.array(z.enum(contenders)), seconds: count, rounds: count });

function matching(filter: string): Row[] {
  const exact = rows.filter(({ name }) => name === filter);
  const found = exact.length > 0 ? exact : rows.filter(({ name }) => name.includes(filter));
  if (found.length === 0) throw new Error(`No row matches "${filter}".\n\n${usage}`);
  return found;
}

/** Reads the arguments, and throws a message for the user if they are wrong. */
export function parseCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      only: { type: 'string', default: contenders.join() },
      seconds: { type: 'string', default: '1' },
      rounds: { type: 'string', default: '5' },
      'stock-peers': { type: 'boolean', default: false },
      'cpu-prof': { type: 'boolean' },
      baseline: { type: 'string' },
      json: { type: 'string' },
      publish: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return { kind: 'help' };
  if (values.publish) return { kind: 'publish', files: positionals };
  const chosen = choices.safeParse({ ...values, only: values.only.split(',') });
  if (!chosen.success) throw new Error(z.prettifyError(chosen.error));
  const { only, seconds, rounds } = chosen.data;
  const profileFolder = values['cpu-prof'] ? fileURLToPath(new URL('../profiles', import.meta.url)) : undefined;
  return {
    kind: 'measure',
    rows: positionals.length > 0 ? [...new Set(positionals.flatMap(matching))] : rows,
    settings: {
      contenders: only,
      seconds,
      rounds,
      stockPeers: values['stock-peers'],
      baseline: values.baseline,
      profileFolder,
    },
    json: values.json,
  };
}
