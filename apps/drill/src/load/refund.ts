import assert from 'node:assert/strict';
import type { Client } from '@plinth-mcp/client';
import type { Caller } from './caller.js';
import type { Purchase } from './shopper.js';

const options = { capabilities: { elicitation: { form: {} } } };
const inputResponses = { confirm: { action: 'accept', content: { approve: true } } };

/**
 * Two operators set out to refund one order, and each confirms through all of `senders` at once. One must be told of
 * success every time, and the other never.
 */
export async function raceToRefund(asker: Client, senders: Client[], caller: Caller, order: Purchase): Promise<void> {
  const params = { name: 'refund_order', arguments: { orderId: order.orderId } };
  const round = (admin: Client, more = {}) =>
    caller.persist(() => admin.request('tools/call', { ...params, ...more }, options));
  const questions = await Promise.all([round(asker), round(asker)]);
  const replies = await Promise.all(
    questions.map(({ requestState }) =>
      Promise.all(senders.map((admin) => round(admin, { requestState, inputResponses }))),
    ),
  );
  const paid = replies.filter((all) => all.every(({ isError }) => !isError)).flat();
  const refused = replies.flat().filter(({ content }) => JSON.stringify(content)?.includes('already refunded'));
  const wrong = `The refund of ${order.orderId} gave ${JSON.stringify(replies)}`;
  assert.deepEqual([paid.length, refused.length], [senders.length, senders.length], wrong);
  for (const reply of paid) assert.deepEqual(reply.structuredContent, { refundedCents: order.totalCents }, wrong);
  order.isRefunded = true;
}
