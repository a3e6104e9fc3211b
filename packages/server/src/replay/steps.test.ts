import { defineTool, provide, token } from '@plinth-mcp/registry';
import { expect, test } from 'vitest';
import { createApp, createJournal } from '../index.js';

const Transaction = token<object>('transaction');

async function stepsOf(name: string) {
  const app = await createApp({
    info: { name: 'steps', version: '1.0.0' },
    providers: [provide(Transaction, { lifetime: 'request', create: () => ({}), dispose() {} })],
    capabilities: [
      defineTool({ name: 'plain', run: (_, call) => call.once('step', () => 'kept') }),
      defineTool({ name: 'outer', run: (_, call) => call.callTool('inner', 'plain') }),
      defineTool({ name: 'undoable', needs: { Transaction }, run: (_, call) => call.callTool('inner', 'plain') }),
    ],
  });
  const journal = createJournal();
  const steps: string[] = [];
  const onStep = (key: string) => steps.push(JSON.stringify(journal.entries[key]));
  await app.servers.default.dispatch('tools/call', { name }, { journal, onStep });
  await app.close();
  return steps;
}

// The outer tool has two: the inner one's step, and the finished call.
test.each([
  ['plain', 1],
  ['outer', 2],
])('onStep names the entry that holds each step of the %s tool', async (name, steps) => {
  expect(await stepsOf(name)).toEqual(Array(steps).fill(expect.stringContaining('kept')));
});

test('onStep hears nothing while a service could still undo the step', async () => {
  expect(await stepsOf('undoable')).toEqual([]);
});
