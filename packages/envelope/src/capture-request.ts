import { isolatesRequests } from '@plinth-mcp/envelope/unstable';

/** Runs a task for a stream. */
export type InStream = (task: () => void) => void;

const atOnce: InStream = (task) => task();

/**
 * Gives other requests a way to run tasks as part of the current one. On workerd, a guard that the publisher of a change
 * ran for a stream would be dropped as soon as the publisher had its reply.
 */
export function captureRequest(): InStream {
  if (!isolatesRequests) return atOnce;
  const tasks: (() => void)[] = [];
  let wake = () => {};
  // workerd continues a promise in the request that made it, whichever resolves it.
  function wait(): void {
    void new Promise<void>((resolve) => {
      wake = resolve;
    }).then(() => {
      wait();
      for (const task of tasks.splice(0)) task();
    });
  }
  wait();
  return (task) => {
    tasks.push(task);
    wake();
  };
}
