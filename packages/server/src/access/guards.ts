import { after, isPromise, type MaybePromise } from '@plinth-mcp/envelope/unstable';
import { type Guard, type GuardSubject, token } from '@plinth-mcp/registry';
import type { ServerRequest } from '../api/request.js';

/** A request as the access policy sees it. */
export interface GuardedRequest extends ServerRequest {
  /** How long to keep asking a guard that throws. */
  readonly guardRetryMs: number | undefined;
}

type Subject = GuardSubject & { readonly request: GuardedRequest };

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
const FailureLogged = token<true>('a guard failure has been logged');

/** Asks a server's guards and then the capability's own, until one denies. `onFailure` decides if one throws. */
export function askGuards(guards: readonly Guard[], subject: Subject, onFailure: () => boolean): MaybePromise<boolean> {
  try {
    const verdict = askFrom(0, guards, subject);
    return isPromise(verdict) ? verdict.then(undefined, recover.bind(undefined, guards, subject, onFailure)) : verdict;
  } catch (error) {
    return recover(guards, subject, onFailure, error);
  }
}

function askFrom(first: number, guards: readonly Guard[], subject: Subject): MaybePromise<boolean> {
  const own = subject.capability.guard;
  for (let index = first; index < guards.length + (own ? 1 : 0); index++) {
    const verdict = ((index < guards.length ? guards[index] : own) as Guard)(subject);
    if (verdict !== true) return askAfter(verdict, index + 1, guards, subject);
  }
  return true;
}

function askAfter(verdict: MaybePromise<boolean>, next: number, guards: readonly Guard[], subject: Subject) {
  return after(verdict, (settled) => settled === true && askFrom(next, guards, subject));
}

function recover(guards: readonly Guard[], subject: Subject, onFailure: () => boolean, error: unknown) {
  const { locals, logger, guardRetryMs } = subject.request;
  // One failed look-up would otherwise be logged for every entry of a list.
  if (!locals.get(FailureLogged)) logger.error({ err: error }, 'A guard threw');
  locals.set(FailureLogged, true);
  return guardRetryMs ? keepAsking(guards, subject, Date.now() + guardRetryMs, onFailure) : onFailure();
}

async function keepAsking(guards: readonly Guard[], subject: Subject, until: number, onFailure: () => boolean) {
  const { signal } = subject.request;
  for (let pauseMs = FIRST_PAUSE_MS; Date.now() < until; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    signal.throwIfAborted();
    try {
      return await askFrom(0, guards, subject);
    } catch {
      // The first failure is in the log.
    }
  }
  return onFailure();
}
