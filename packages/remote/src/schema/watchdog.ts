import { createContext, Script } from 'node:vm';

const TRIES = 3;

/** What `withWatchdog` gives for work that it had to stop. */
export const TOO_SLOW: unique symbol = Symbol('too slow');

let watchdog: { readonly script: Script; readonly context: { work?: () => unknown } } | undefined;

/** Runs synchronous work that has no side effects, and stops it after `ms`. */
export function withWatchdog<T>(ms: number, work: () => T): T | typeof TOO_SLOW {
  watchdog ??= { script: new Script('work()'), context: createContext({}) };
  const { script, context } = watchdog;
  for (let tries = 1; ; tries++) {
    const before = cpuMs();
    try {
      context.work = work;
      return script.runInContext(context, { timeout: ms });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      // The timeout goes by the wall clock, so on a busy machine it can pass while the work waits for a core.
      if (tries === TRIES || cpuMs() - before > ms / 2) return TOO_SLOW;
    } finally {
      context.work = undefined;
    }
  }
}

/** The processor time that this process has used. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
