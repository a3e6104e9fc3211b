import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { bin, program } from './programs.js';
import { authorization, shopOverHttp, shopOverStdio } from './shop.js';

const MODERN = ['--protocol-era', 'modern'];
const SEARCH = ['--method', 'tools/call', '--tool-name', 'search_products', '--tool-arg', 'query=mug', 'limit=2'];

async function inspect(...words: string[]): Promise<unknown> {
  const { command, args, env } = program(bin('mcp-inspector'), ['--cli', ...words], {
    MCP_INSPECTOR_SECRET_STORE: 'memory',
  });
  return JSON.parse((await promisify(execFile)(command, args, { env })).stdout);
}

test('over HTTP it finds every schema portable, and calls tools', async () => {
  const urls = await shopOverHttp();
  const store = [urls.store, '--transport', 'http'];
  const admin = [urls.admin, '--transport', 'http', '--header', `Authorization: ${authorization}`];
  const { order } = inject('shop');
  for (const server of [store, admin]) {
    expect(await inspect(...server, ...MODERN, '--method', 'tools/list', '--strict')).toHaveProperty('tools.0.name');
  }
  expect(await inspect(...store, ...MODERN, ...SEARCH)).toHaveProperty('structuredContent.products.length', 2);
  const getOrder = ['--method', 'tools/call', '--tool-name', 'get_order', '--tool-arg', `orderId=${order.orderId}`];
  expect(await inspect(...admin, ...MODERN, ...getOrder)).toMatchObject({ structuredContent: order });
  await expect(inspect(...store, '--method', 'tools/list')).rejects.toThrow('2026-07-28');
});

test('over stdio it calls a tool', async () => {
  const { command, args, env } = shopOverStdio('store');
  const result = await inspect(
    command,
    ...args,
    '--',
    '-e',
    `SHOP_DATA_DIR=${env.SHOP_DATA_DIR}`,
    ...MODERN,
    ...SEARCH,
  );
  expect(result).toHaveProperty('structuredContent.products.length', 2);
});
