import type { Task } from '@plinth-mcp/client';
import type { Progress } from '@plinth-mcp/envelope';
import { oneLine } from '../terminal/printable.js';
import { err } from '../terminal/screen.js';

const BAR_WIDTH = 24;
const LOG_EVERY_MS = 1000;

/** Shows how a call is going: a bar on a terminal, else at most a line a second. */
export class ProgressLine {
  #isDrawn = false;
  #loggedAt = Number.NEGATIVE_INFINITY;
  #taskId: string | undefined;

  progress({ progress, total, message = '' }: Progress): void {
    const share = total ? Math.min(Math.max(progress / total, 0), 1) : undefined;
    const amount = share === undefined ? `${progress}` : `${Math.floor(share * 100)}%`.padStart(4);
    const bar =
      share === undefined || !err.stream.isTTY ? '' : '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    this.#show(`${bar} ${amount}  ${message}`.trim(), share === 1);
  }

  task({ taskId, status, statusMessage }: Task): void {
    if (this.#taskId !== taskId) {
      this.#taskId = taskId;
      this.clear();
      err.print(err.paint('dim', `Following task ${oneLine(taskId)}`));
    }
    if (status === 'working') this.#show(statusMessage ?? 'working', false);
  }

  /** Makes way for a question or the result. */
  clear(): void {
    if (!this.#isDrawn) return;
    this.#isDrawn = false;
    err.stream.cursorTo(0);
    err.stream.clearLine(0);
  }

  #show(text: string, isLast: boolean): void {
    if (err.stream.isTTY) {
      this.clear();
      err.stream.write(err.fit(oneLine(text), 3));
      this.#isDrawn = true;
    } else if (isLast || performance.now() - this.#loggedAt >= LOG_EVERY_MS) {
      this.#loggedAt = performance.now();
      err.print(oneLine(text));
    }
  }
}
