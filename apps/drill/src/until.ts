import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

/** Asks again and again until it gets something truthy, and fails with `what` if that takes too long. */
export async function until<T>(what: string, ask: () => T | Promise<T>, everyMs = 25): Promise<NonNullable<T>> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (performance.now() > deadline) throw new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}`);
    await sleep(everyMs);
  }
}
