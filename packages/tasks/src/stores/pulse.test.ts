import { afterAll, expect, test, vi } from 'vitest';
import { Pulse } from './pulse.js';

afterAll(() => vi.useRealTimers());

test('a process judges others only after some beats of its own, and not straight after a stall', () => {
  vi.useFakeTimers();
  const pulse = new Pulse(1000);
  const beatAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    const before = pulse.isSteady;
    pulse.beat();
    return [before, pulse.isSteady];
  };
  expect([1000, 1000, 2500, 60_000, 1000, 1000].map(beatAfter)).toEqual([
    [false, false],
    [false, true],
    [true, true],
    [false, false],
    [false, false],
    [false, true],
  ]);
});
