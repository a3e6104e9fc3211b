import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callServer, checkout, emptyFolder } from './user.js';

test("the shop's deployable folder runs somewhere else", async () => {
  const parent = emptyFolder();
  await checkout.run('pnpm --filter=@plinth-mcp/shop deploy --prod "$1"', join(parent.path, 'made'));
  await parent.run('mv made shop');
  const search = { query: 'blue mug' };
  const { products } = await callServer(
    parent.at('shop'),
    'node dist/main.js',
    '/store-api/_mcp',
    'search_products',
    search,
  );
  expect(products[0].name).toMatch(/blue.*mug/i);
});
