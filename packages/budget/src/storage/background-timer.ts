/** Starts a timer that does not keep the process alive. */
export function backgroundTimer(ms: number, work: () => unknown): ReturnType<typeof setTimeout> {
  const timer = setTimeout(work, Math.max(0, ms));
  // On the web a timer is a number, and holds nothing open.
  (timer as { unref?(): void }).unref?.();
  return timer;
}
