import { expect, test, vi } from 'vitest';
import { InFlight } from '../index.js';

const running = () => ({ cancel: vi.fn(), windDown: vi.fn() });

test('draining ends with the last request, and winds down those that come later', async () => {
  const [inFlight, first, late] = [new InFlight(), running(), running()];
  inFlight.add(first);
  const drained = inFlight.drain(60_000);
  inFlight.delete(first);
  await drained;
  inFlight.add(late);
  expect(first.cancel).not.toHaveBeenCalled();
  for (const request of [first, late]) expect(request.windDown).toHaveBeenCalledOnce();
});

test('a request that outlasts the deadline is cancelled', async () => {
  const [inFlight, request] = [new InFlight(), running()];
  inFlight.add(request);
  await inFlight.drain(1);
  expect(request.cancel).toHaveBeenCalledOnce();
});
