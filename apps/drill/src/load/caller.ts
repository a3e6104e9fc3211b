import { setTimeout as sleep } from 'node:timers/promises';
import { ClientError, ServerError } from '@plinth-mcp/client';

const PATIENCE_MS = 60_000;
const INTERNAL_ERROR = -32603;

/** Whether a call ended with no word on its effect. Any other error is the shop's answer. */
function isBroken(error: unknown): error is Error {
  if (error instanceof ClientError) return error.reason === 'connection';
  return error instanceof ServerError && (error.code === INTERNAL_ERROR || (error.status ?? 0) >= 500);
}

/** Makes calls as a careful client would, and counts them. */
export class Caller {
  sent = 0;
  /** The message of each call that broke. */
  readonly broken: string[] = [];

  /** Sends a call, and after each break sends `again`, which must be safe to repeat. */
  async persist<T>(first: () => Promise<T>, again: () => Promise<T> = first): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let attempt = 0; ; attempt++) {
      this.sent++;
      try {
        return await (attempt === 0 ? first() : again());
      } catch (error) {
        if (!isBroken(error) || performance.now() > deadline) throw error;
        this.broken.push(error.message);
        await sleep(Math.min(50 * 2 ** attempt, 1000));
      }
    }
  }
}
