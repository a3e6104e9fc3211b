import { defineTool, provide, relayResult, token } from '@plinth-mcp/registry';
import { expect, test } from 'vitest';
import { boot } from '../app.fixture.js';
import { createJournal } from '../index.js';

const Transaction = token<{ write(): string }>('transaction');

async function savedBy(name: string, onStep: () => unknown = () => {}) {
  const { server } = await boot({
    providers: [provide(Transaction, { lifetime: 'request', create: () => ({ write: () => 'row' }), dispose() {} })],
    capabilities: [
      defineTool({ name: 'plain', run: (_, call) => call.once('step', () => 'kept') }),
      defineTool({ name: 'outer', run: async (_, call) => relayResult(await call.callTool('inner', 'plain')) }),
      defineTool({
        name: 'writing',
        needs: { tx: Transaction },
        run: (_, call) => call.once('mail', () => 'sent').then(() => call.once('order', call.services.tx.write)),
      }),
    ],
  });
  const keys: string[] = [];
  await server.dispatch(
    'tools/call',
    { name },
    { journal: createJournal(), onStep: (key) => keys.push(key) && onStep() },
  );
  return keys;
}

test("onStep names each step's entry, and those of a called tool one by one", async () => {
  expect(await savedBy('plain')).toEqual(['once step']);
  expect(await savedBy('outer')).toEqual(['callTool inner', '["inner","once step"]', 'sources', 'callTool inner']);
});

test('a step that a transaction may undo is not saved as done, and its handler does not wait for the store', async () => {
  expect(await savedBy('writing', () => new Promise(() => {}))).toEqual(['once mail', 'undone once order']);
});
