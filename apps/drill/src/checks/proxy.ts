import assert from 'node:assert/strict';
import { ServerError } from '@plinth-mcp/client';
import { Agent, request } from 'undici';
import { doorAt, FAILED_SIGN_IN_LIMIT, PATHS, PUBLIC_HOST, type Rig } from '../rig/rig.js';
import { until } from '../until.js';

const MIB = 1024 * 1024;

/** The host and the size of a body must be judged as they would be without nginx. */
export async function checkHostAndSize({ nginx }: Rig): Promise<string> {
  async function send(host: string, bytes: number): Promise<number> {
    const headers = { host, 'content-type': 'application/json' };
    const reply = await request(nginx.origin + PATHS.store, { method: 'POST', headers, body: ' '.repeat(bytes) });
    await reply.body.dump();
    return reply.statusCode;
  }
  // The 400 is the shop's: it has read the body, and found no JSON in it.
  const statuses = { largestBody: await send(PUBLIC_HOST, 16 * MIB), otherHost: await send('other.example.com', 1) };
  assert.deepEqual(statuses, { largestBody: 400, otherHost: 403 });
  return 'nginx passes on a body of 16 MiB, and another host is refused';
}

/** A change made on any process must reach a stream through nginx, while that stream stays open. */
export async function checkStreams({ store, shops }: Rig): Promise<string> {
  const signal = AbortSignal.timeout(20_000);
  const uri = 'shop://products/MUG-RED-S';
  const changes = (await store.listen({ resourceSubscriptions: [uri] }, { signal }))[Symbol.asyncIterator]();
  for (const [stock, { admin }] of shops.entries()) {
    await admin.run('set_stock', { sku: 'MUG-RED-S', stock });
    assert.equal((await changes.next()).value?.params.uri, uri);
  }
  await changes.return?.();
  return 'A stream through nginx hears at once of a change made on each process';
}

/** The processes must count a caller together, by the address that nginx saw and not by the one that it claims. */
export async function checkAddresses({ nginx, postgres, admin }: Rig): Promise<string> {
  const localAddress = '127.0.0.2';
  const dispatcher = new Agent({ localAddress });
  let refusals = 0;
  for (; refusals <= 3 * FAILED_SIGN_IN_LIMIT; refusals++) {
    const headers = { 'x-forwarded-for': `192.0.2.${refusals}` };
    const stranger = doorAt(nginx.origin, { dispatcher, headers, token: 'a-wrong-token' }).admin;
    const error = await stranger.run('list_orders').catch((thrown: unknown) => thrown);
    assert.ok(error instanceof ServerError, 'A wrong token was let in');
    if (error.status === 429) break;
  }
  await dispatcher.close();
  // Counting apart would allow three times the limit. A process does that for a second if the database is slow.
  assert.ok(refusals < 2 * FAILED_SIGN_IN_LIMIT, `${refusals} wrong tokens were tried before the limit took hold`);
  await admin.run('list_orders');
  await until('the audit table to record the wrong tokens', async () => {
    const { rowCount } = await postgres.pool.query('select from audit_records where address = $1', [localAddress]);
    return rowCount === refusals + 1;
  });
  return `A limit of ${FAILED_SIGN_IN_LIMIT} wrong tokens took hold after ${refusals}, all audited under the real address`;
}
