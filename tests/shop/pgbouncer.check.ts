import { connectHttp } from '@plinth-mcp/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../apps/drill/src/rig/postgres.js';
import { buy, type Shop, startShop } from '../../apps/shop/src/shop.fixture.js';
import { startPgBouncer } from './pgbouncer.fixture.js';

const SKU = 'MUG-RED-S';

const postgres = await startPostgres();
const pooler = await startPgBouncer(postgres.url);
const shops: Shop[] = [];

const countOf = async (rows: string) =>
  Number((await postgres.pool.query(`select count(*) from ${rows}`)).rows[0].count);

beforeAll(() => Promise.all([1, 2, 3].map(async () => shops.push(await startShop({ DATABASE_URL: pooler.url })))));
afterAll(async () => {
  await Promise.all(shops.map((shop) => shop.stop('SIGKILL')));
  await pooler.program.stop();
  await postgres.program.stop();
});

/** The URIs of the products of whose changes a process tells a subscriber. */
async function changesHeardBy(shop: Shop, ...skus: string[]): Promise<string[]> {
  const client = connectHttp(shop.urls.store);
  onTestFinished(() => client.close());
  const subscription = await client.listen({ resourceSubscriptions: skus.map((sku) => `shop://products/${sku}`) });
  const heard: string[] = [];
  (async () => {
    for await (const change of subscription) heard.push(String(change.params.uri));
  })().catch(() => {});
  return heard;
}

test('three processes that start together migrate and seed once, and leave no lock behind', async () => {
  expect({
    products: await countOf('products'),
    repeatedMigrations: await countOf('(select from drizzle.__drizzle_migrations group by hash having count(*) > 1) m'),
  }).toEqual({ products: 315, repeatedMigrations: 0 });
  await expect.poll(() => countOf(`pg_locks where locktype = 'advisory'`)).toBe(0);
});

test('shoppers on all processes buy exactly the stock, and are counted together', async () => {
  await shops[0].admin.call('set_stock', { sku: SKU, stock: 20 });
  const attempts = Array.from({ length: 30 }, (_, index) => buy(shops[index % 3].store, { [SKU]: 1 }));
  const bought = (await Promise.allSettled(attempts)).filter(({ status }) => status === 'fulfilled');
  expect({ acknowledged: bought.length, stored: await countOf('orders') }).toEqual({ acknowledged: 20, stored: 20 });
  expect(await countOf('rate_limit_counts where points >= 60')).toBe(1);
});

test('a change on one process reaches a subscriber on another', async () => {
  const heard = await changesHeardBy(shops[1], SKU);
  await shops[0].admin.call('set_stock', { sku: SKU, stock: 5 });
  await expect.poll(() => heard).toContain(`shop://products/${SKU}`);
});

test('a change that commits after a later one is heard too, and each only once', async () => {
  const heard = await changesHeardBy(shops[1], 'PAN-RED-S', 'PAN-RED-M');
  const slow = await postgres.pool.connect();
  onTestFinished(() => slow.release(true));
  await slow.query(`begin; insert into recent_changes (topic, keys) values ('product', '{PAN-RED-S}')`);
  await shops[0].admin.call('set_stock', { sku: 'PAN-RED-M', stock: 5 });
  await expect.poll(() => heard).toEqual(['shop://products/PAN-RED-M']);
  await slow.query('commit');
  await expect.poll(() => heard).toEqual(['shop://products/PAN-RED-M', 'shop://products/PAN-RED-S']);
});

test('a task runs to its end', async () => {
  const client = connectHttp(shops[2].urls.admin, { headers: { authorization: `Bearer ${shops[2].token}` } });
  onTestFinished(() => client.close());
  const { structuredContent } = await client.callTool('reprice_catalogue', { percent: 10, skuPrefix: 'MUG' });
  expect({ result: structuredContent, tasks: await countOf('plinth_tasks.task') }).toEqual({
    result: { repriced: 21 },
    tasks: 1,
  });
});

test('no process has logged a problem, and each shuts down cleanly', async () => {
  for (const shop of shops) expect(await shop.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});
