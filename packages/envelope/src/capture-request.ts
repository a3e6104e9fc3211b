import { isolatesRequests } from './isolates-requests.js';

/** Runs a task as part of one request. */
export type InRequest = (task: () => void) => void;

const atOnce: InRequest = (task) => task();

/**
 * Gives other requests a way to run tasks as part of the current one. On workerd, what one request begins for
 * another's stream, such as a guard or a timer, would be dropped as soon as the first had its reply.
 */
export function captureRequest(): InRequest {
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
