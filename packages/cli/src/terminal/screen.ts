import type { WriteStream } from 'node:tty';
import { styleText } from 'node:util';
import { wrapAnsi } from 'fast-wrap-ansi';
import type { Failure } from '../failure.js';
import { oneLine, printable } from './printable.js';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** One output stream, with its width and whether it takes colour. It trusts the text that it is given. */
export class Screen {
  readonly stream: WriteStream;

  constructor(stream: WriteStream) {
    this.stream = stream;
  }

  /** A pipe has no width, so that a line stays whole for `grep`. */
  get columns(): number {
    return this.stream.columns || Number.POSITIVE_INFINITY;
  }

  paint(style: Style, text: string): string {
    return this.stream.isTTY && this.stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
  }

  print(text: string = ''): void {
    this.stream.write(`${text}\n`);
  }

  /** Prints text after a label of `width` columns, wrapped with a hanging indent. */
  hang(label: string, text: string, width: number = label.length): void {
    const room = Math.max(this.columns - width, 20);
    const lines = text.split('\n').flatMap((line) => {
      const indent = line.slice(0, line.length - line.trimStart().length).slice(0, 8);
      if (line.length <= room) return line;
      return wrapAnsi(line, room - indent.length)
        .split('\n')
        .map((part) => indent + part);
    });
    this.print(lines.map((line, at) => ((at ? ' '.repeat(width) : label) + line).trimEnd()).join('\n'));
  }

  /** Cuts plain text to one line, of which `used` columns are taken. */
  fit(text: string, used: number = 0): string {
    const room = Math.max(this.columns - used, 8);
    if (text.length * 2 <= room) return text;
    const [first, more] = wrapAnsi(text.slice(0, room * 2), room - 1, {
      hard: true,
      wordWrap: false,
      trim: false,
    }).split('\n');
    return more === undefined ? text : `${first}…`;
  }

  warn(message: string): void {
    this.hang(this.paint('yellow', 'warn  '), oneLine(message), 6);
  }

  report({ message, details }: Failure): void {
    this.hang('', this.paint('red', printable(message)));
    if (details) this.hang('\n', printable(details.trimEnd()), 0);
  }
}

/** Where data goes. */
export const out: Screen = new Screen(process.stdout);

/** Where everything else goes. */
export const err: Screen = new Screen(process.stderr);

/** Whether someone is there to answer. */
export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true;
}
