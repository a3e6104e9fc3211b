import assert from 'node:assert/strict';
import { encode, type Json, type Operation, type WireRequest } from './load.js';
import { send } from './send.js';
import type { ServerProcess } from './server-process.js';

/** An operation's last round. */
export interface Outcome {
  result: Json;
  notifications: Json[];
  /** The size of the request and the reply together. */
  bytes: number;
  milliseconds: number;
}

async function round(server: ServerProcess, request: WireRequest): Promise<Outcome> {
  const { messages, bytes, milliseconds } = await send(server, request);
  const reply = messages.pop();
  if (!reply?.result) throw new Error(`No result in ${JSON.stringify(reply)}`);
  assert.equal(reply.id, request.id);
  const notifications = messages.map(({ params }) => params as Json);
  return { result: reply.result as Json, notifications, bytes: bytes + Buffer.byteLength(request.body), milliseconds };
}

/** Carries out one operation, in two rounds if it has answers, and checks all that comes back. */
export async function perform(server: ServerProcess, operation: Operation, index: number): Promise<Outcome> {
  let outcome = await round(server, encode(operation, index));
  if (operation.answers) {
    const { resultType, inputRequests, requestState } = outcome.result;
    assert.equal(resultType, 'input_required');
    assert.deepEqual(Object.keys(inputRequests as Json), Object.keys(operation.answers));
    assert.equal(typeof requestState, 'string');
    outcome = await round(server, encode(operation, index, String(requestState)));
  }
  if (outcome.result.isError) throw new Error(`The tool failed: ${JSON.stringify(outcome.result.content)}`);
  assert.equal(outcome.result.resultType, 'complete');
  operation.check(outcome.result, outcome.notifications);
  return outcome;
}
