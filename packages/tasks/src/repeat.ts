/** Runs `work`, which must not throw, with a pause of `ms` between runs. Gives the way to stop and see the last out. */
export function repeat(ms: number, work: () => unknown): () => Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running: unknown;
  let isStopped = false;
  const schedule = () => {
    timer = setTimeout(async () => {
      running = work();
      await running;
      if (!isStopped) schedule();
    }, ms);
    // Runtimes other than Node give a number.
    timer.unref?.();
  };
  schedule();
  return async () => {
    isStopped = true;
    clearTimeout(timer);
    await running;
  };
}
