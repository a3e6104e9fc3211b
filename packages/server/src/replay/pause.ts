const PAUSE = Symbol.for('plinth.pause');

type Emit = (event: string, ...args: unknown[]) => boolean;

let pause: Error | undefined;

/** What a pending question rejects with, so that the handler's `finally` blocks run. It is never reported as unhandled. */
export function pauseError(): Error {
  if (!pause) {
    const error = new Error('The request is waiting for input; its handler will run again');
    pause = Object.freeze(Object.assign(error, { [PAUSE]: true }));
    if (globalThis.process?.versions?.node) hidePauses();
  }
  return pause;
}

const isPause = (reason: unknown) => Object(reason)[PAUSE] === true;

/**
 * An async function that awaits a question passes its rejection to a promise that only the handler holds, and may await
 * late or never. Nothing can mark that promise as handled, and these runtimes would end the process for it, as would
 * many an app's own listener. All other rejections are reported as before.
 */
function hidePauses(): void {
  if (process.versions.bun) {
    process.on('unhandledRejection', (reason) => {
      if (!isPause(reason) && process.listenerCount('unhandledRejection') === 1) throw reason;
    });
    return;
  }
  const hidden = new WeakSet<object>();
  const emit = process.emit as Emit;
  (process.emit as Emit) = (event, ...args) => {
    if (event === 'rejectionHandled' && hidden.has(args[0] as object)) return true;
    if (event !== 'unhandledRejection' || !isPause(args[0])) return emit.call(process, event, ...args);
    hidden.add(args[1] as object);
    return true;
  };
}
