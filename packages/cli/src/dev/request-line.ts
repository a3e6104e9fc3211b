import type { RequestRecord } from '../host/messages.js';
import { oneLine } from '../terminal/printable.js';
import { out } from '../terminal/screen.js';

const SUBJECT_WIDTH = 48;
const OUTCOME_WIDTH = 14;
const GOOD = new Set(['ok', 'input required', 'task']);

/** The time of day. */
export function clock(): string {
  return new Date().toTimeString().slice(0, 8);
}

/** Prints a request, and below it the reason if it failed. `serverWidth` is 0 where there is only one server. */
export function printRequest({ server, method, name, outcome, detail, ms }: RequestRecord, serverWidth: number): void {
  const where = serverWidth > 0 ? `${oneLine(server).padEnd(serverWidth)}  ` : '';
  const subject = oneLine(`${method ?? '(no method)'} ${name ?? ''}`);
  const duration =
    ms === undefined ? '' : ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
  const style = GOOD.has(outcome) ? 'green' : outcome === 'cancelled' || outcome === 'tool error' ? 'yellow' : 'red';
  const used = where.length + OUTCOME_WIDTH + 21;
  const parts = [
    out.paint('dim', clock()),
    where + out.fit(subject, used).padEnd(Math.min(SUBJECT_WIDTH, out.columns - used)),
    out.paint(style, oneLine(outcome).padEnd(OUTCOME_WIDTH)),
    out.paint('dim', duration.padStart(7)),
  ];
  const reason = detail ? oneLine(detail.slice(0, 400)) : '';
  // In a file or a pipe there is room, and a request stays one line.
  out.print([...parts, out.stream.isTTY ? '' : reason].join('  ').trimEnd());
  if (reason && out.stream.isTTY) out.hang(' '.repeat(10), out.paint('dim', reason));
}
