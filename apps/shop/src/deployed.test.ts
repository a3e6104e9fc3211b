import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { AuditRecord } from '@plinth-mcp/observe';
import { eq, isNull } from 'drizzle-orm';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { auditLog } from './audit/audit-log.js';
import { auditRecords } from './audit/tables.js';
import { openDatabase } from './database/database.js';
import { bodyOf, newFolder, opened, post, spawnShop } from './shop.fixture.js';

// These tests follow one public shop, in order: first with fixed tokens, then with an identity provider.
const SUPPORT_TOKEN = 'support-token-0123456789';
const TRACE_ID = '0af7651916cd43dd8448eb211c80319c';
const env = { SHOP_DATA_DIR: newFolder(), SHOP_PUBLIC_URL: 'https://shop.example.com' };
const keys = await generateKeyPair('ES256');
const collected: Record<string, string> = {};
let issuer: string;
let generated: string;
let shop: ReturnType<typeof spawnShop>;
let origin: string;

// It plays both the identity provider and the OpenTelemetry collector.
const outside = createServer(async (request, response) => {
  const { url = '' } = request;
  collected[url] = (collected[url] ?? '') + (await text(request));
  response.end(JSON.stringify({ issuer, jwks_uri: `${issuer}/keys`, keys: [await exportJWK(keys.publicKey)] }));
});

async function start(more: Record<string, string>) {
  shop = spawnShop({ ...env, ...more });
  origin = /curl -s '(http:\/\/[^/]+)/.exec(await opened(shop))?.[1] ?? '';
}

async function tokenOf(sub: string, role: string, scope: string, claims = {}) {
  const aud = 'https://shop.example.com/api/_mcp';
  const jwt = new SignJWT({ iss: issuer, aud, sub, scope, realm: { roles: ['other', role] }, ...claims });
  return jwt.setProtectedHeader({ alg: 'ES256' }).setExpirationTime('5m').sign(keys.privateKey);
}

const asStaff = (token: string, method: string, params = {}, headers = {}) =>
  post(`${origin}/api/_mcp`, method, params, { authorization: `Bearer ${token}`, ...headers });
const call = (token: string, name: string, args = {}, headers = {}) =>
  asStaff(token, 'tools/call', { name, arguments: args }, headers);
const toolsOf = async (token: string): Promise<string[]> =>
  (await bodyOf(await asStaff(token, 'tools/list'))).result.tools.map(({ name }: { name: string }) => name);

beforeAll(async () => {
  await once(outside.listen(0, '127.0.0.1'), 'listening');
  issuer = `http://127.0.0.1:${(outside.address() as AddressInfo).port}`;
  generated = (await spawnShop(env, ['--print-token']).exited).stdout.trim();
  await start({ SHOP_SUPPORT_TOKEN: SUPPORT_TOKEN });
});
afterAll(async () => {
  await shop.stop('SIGKILL');
  outside.close();
  rmSync(env.SHOP_DATA_DIR, { recursive: true });
});

test('the generated token is shown on request, and stays out of the log', async () => {
  expect((await call(generated, 'list_orders')).status).toBe(200);
  expect(JSON.stringify(shop.output)).not.toContain(generated);
});

test('support sees and uses only its allowlist', async () => {
  expect(await toolsOf(SUPPORT_TOKEN)).toEqual([
    'call_read_only_tool',
    'get_order',
    'list_orders',
    'list_reviews',
    'list_toolsets',
    'search_tools',
  ]);
  const { error } = await bodyOf(await call(SUPPORT_TOKEN, 'set_stock', { sku: 'MUG-RED-S', stock: 0 }));
  expect(error.code).toBe(-32602);
});

test('with an issuer, the generated token stops working and the challenge leads to the issuer', async () => {
  await shop.stop('SIGTERM');
  await start({
    SHOP_OAUTH_ISSUER: issuer,
    SHOP_OAUTH_ROLES_CLAIM: 'realm.roles',
    SHOP_SUPPORT_TOKEN: SUPPORT_TOKEN,
    SHOP_TRUSTED_PROXIES: '127.0.0.1',
    SHOP_STORE_RATE_LIMIT: '2',
    SHOP_ADMIN_RATE_LIMIT: '20',
    SHOP_FAILED_SIGN_IN_LIMIT: '5',
    OTEL_EXPORTER_OTLP_ENDPOINT: issuer,
  });
  const refused = await call(generated, 'list_orders');
  expect(refused.status).toBe(401);
  const challenge = refused.headers.get('www-authenticate') ?? '';
  const path = /resource_metadata="https:\/\/shop.example.com([^"]+)/.exec(challenge)?.[1];
  expect(await (await fetch(origin + path)).json()).toMatchObject({ authorization_servers: [issuer] });
  expect((await call(SUPPORT_TOKEN, 'list_orders')).status).toBe(200);
});

test('every admin tool needs a scope, and a wider scope will do', async () => {
  const unscoped = await tokenOf('nadia', 'operator', '');
  // These only find other tools, and the one that calls them asks for that tool's scopes.
  const finders = ['list_toolsets', 'search_tools', 'call_read_only_tool'];
  expect((await call(unscoped, 'call_read_only_tool', { name: 'list_orders' })).status).toBe(403);
  for (const name of (await toolsOf(unscoped)).filter((name) => !finders.includes(name))) {
    const { status, headers } = await call(await tokenOf(`caller of ${name}`, 'operator', ''), name);
    expect({ name, status, challenge: headers.get('www-authenticate') }).toEqual({
      name,
      status: 403,
      challenge: expect.stringContaining('scope="'),
    });
  }
  const clerk = await tokenOf('ana', 'operator', 'orders:write');
  const listed = await call(clerk, 'list_orders', { email: 'private@example.com' }, { 'x-forwarded-for': '192.0.2.7' });
  expect((await bodyOf(listed)).result.structuredContent).toEqual({ orders: [] });
});

test('the role comes from the configured claim alone, whatever the scopes', async () => {
  expect(await toolsOf(await tokenOf('sam', 'support', 'catalogue:write'))).toHaveLength(6);
  const refused = await call(
    await tokenOf('operator', 'customer', 'orders:read', { shopRole: 'operator' }),
    'list_orders',
  );
  expect({ status: refused.status, body: await refused.text() }).toEqual({
    status: 403,
    body: expect.stringContaining('SHOP_OAUTH_ROLES_CLAIM'),
  });
});

test('each limit counts one caller, and leaves the others alone', async () => {
  async function allowed(send: () => Promise<Response>) {
    let count = 0;
    while (count < 50 && (await send()).status !== 429) count++;
    return count;
  }
  const from = (address: string) => ({ 'x-forwarded-for': address });
  for (const address of ['192.0.2.1', '192.0.2.2']) {
    const token = await tokenOf(address, 'operator', '');
    expect(await allowed(() => post(`${origin}/store-api/_mcp`, 'tools/list', {}, from(address)))).toBe(2);
    expect(await allowed(() => asStaff(token, 'tools/list'))).toBe(20);
    expect(await allowed(() => asStaff('a-guess', 'tools/list', {}, from(address)))).toBe(5);
  }
});

test('spans and metrics reach the collector before the process ends', async () => {
  const _meta = { traceparent: `00-${TRACE_ID}-b7ad6b7169203331-01` };
  await post(`${origin}/store-api/_mcp`, 'tools/call', { name: 'create_basket', _meta });
  expect(await shop.stop('SIGTERM')).toMatchObject({ code: 0 });
  const spans = new RegExp(`"traceId":"${TRACE_ID}"[^{]*"name":"tools/call create_basket"`);
  expect(collected['/v1/traces']).toMatch(spans);
  expect(collected['/v1/metrics']).toContain('mcp.server.operation.duration');
});

test('the audit table has uses and refusals without their arguments, and stays bounded', async () => {
  const { db, close } = await openDatabase({ dataDir: env.SHOP_DATA_DIR });
  onTestFinished(close);
  const rows = await db.select().from(auditRecords);
  const has = (row: object) => expect(rows).toContainEqual(expect.objectContaining(row));
  has({ principal: 'ana', tenant: issuer, capability: 'list_orders', address: '192.0.2.7', errorCode: null });
  has({ principal: 'support', capability: 'set_stock', errorCode: -32602 });
  has({ principal: null, errorCode: -31401 });
  expect(JSON.stringify(rows)).not.toContain('private@');

  const sink = auditLog(db, 90);
  // The shop's sink does not look at the server.
  const write = (batch: object[]) => sink(batch as AuditRecord[], {} as never);
  const record = (principal: string | undefined, daysAgo: number) => ({
    ...rows[0],
    id: crypto.randomUUID(),
    principal,
    time: new Date(Date.now() - daysAgo * 86_400_000).toISOString(),
  });
  const batch = [record('lee', 89), record('lee', 91)];
  for (let sent = 0; sent < 2; sent++) await write(batch);
  await db.execute(`insert into audit_records (id, time, server, transport, outcome, duration_ms)
    select gen_random_uuid(), now() - n * interval '1 s', 'admin', 'http', 'refused', 0 from generate_series(1, 11000) n`);
  await write([record(undefined, 0)]);
  expect(await db.$count(auditRecords, isNull(auditRecords.principal))).toBe(10_000);
  expect(await db.select().from(auditRecords).where(eq(auditRecords.principal, 'lee'))).toMatchObject([
    { id: batch[0].id },
  ]);
});
