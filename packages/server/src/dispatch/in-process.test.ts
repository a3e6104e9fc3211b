import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { aborted, auth, boot, tool } from '../app.fixture.js';
import { createJournal, type Middleware } from '../index.js';

const principal = { id: 'ann', scopes: [], claims: {} };
const t = { name: 't' };

test('dispatch passes through middleware and the access policy', async () => {
  const middleware = vi.fn<Middleware>((_, next) => next());
  const { server } = await boot({
    capabilities: [tool('t'), tool('scoped', { scopes: ['s'] })],
    server: { auth, use: [middleware] },
  });
  expect(await server.dispatch('tools/call', t, { principal })).toMatchObject({
    content: [{ text: 't' }],
    resultType: 'complete',
  });
  expect(middleware.mock.calls[0]?.[0]).toMatchObject({ transport: 'internal', principal });
  await expect(server.dispatch('tools/call', t)).rejects.toMatchObject({ status: 401 });
  await expect(server.dispatch('tools/call', { name: 'scoped' }, { principal })).rejects.toMatchObject({ status: 403 });
});

test.each(['before', 'during a handler that returns at once', 'during one that waits', 'later'])(
  'a signal that aborts %s rejects with its reason',
  async (when) => {
    const caller = new AbortController();
    const abort = () => caller.abort('enough');
    const waiting = tool('t', {
      run(_, { signal }) {
        if (when.startsWith('during')) abort();
        return when.endsWith('at once') ? '' : aborted(signal);
      },
    });
    const { server } = await boot({ capabilities: [waiting] });
    if (when === 'before') abort();
    const result = server.dispatch('tools/call', t, { signal: caller.signal });
    if (when === 'later') abort();
    await expect(result).rejects.toBe('enough');
  },
);

test("`timeoutMs` replaces the capability's deadline, however long it is", async () => {
  const run = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 20))).mockReturnValueOnce(new Promise(() => {}));
  const { server } = await boot({ capabilities: [tool('t', { timeoutMs: 1, run })], limits: { shutdownMs: 1 } });
  await expect(server.dispatch('tools/call', t)).rejects.toThrow('longer than 1 ms');
  await expect(server.dispatch('tools/call', t, { timeoutMs: Number.POSITIVE_INFINITY })).resolves.toBeDefined();
});

test('a stored journal takes the place of request state', async () => {
  const [step, onStep, onProgress] = [vi.fn(() => 7), vi.fn(), vi.fn()];
  const asking = tool('t', {
    async run(_, call) {
      call.progress({ progress: 1 });
      return `${call.flowId} ${await call.once('n', step)} ${(await call.ask('q', { message: '?', schema: z.object({}) })).action}`;
    },
  });
  const { server } = await boot({ capabilities: [asking] });
  const how = { journal: createJournal('flow'), onStep, onProgress, exchange: { capabilities: { elicitation: {} } } };
  const first = await server.dispatch('tools/call', t, how);
  expect(first.resultType).toBe('input_required');
  expect(first).not.toHaveProperty('requestState');
  const journal = JSON.parse(JSON.stringify(how.journal));
  const second = await server.dispatch(
    'tools/call',
    { ...t, inputResponses: { q: { action: 'decline' } } },
    { ...how, journal },
  );
  expect(second.content).toMatchObject([{ text: 'flow 7 decline' }]);
  expect(step).toHaveBeenCalledOnce();
  expect(onStep).toHaveBeenCalledOnce();
  expect(onProgress).toHaveBeenCalledTimes(2);
});
