import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectStdio } from '@plinth-mcp/client';
import type { TestProject } from 'vitest/node';

/** An order that can be refunded. */
export interface Order {
  readonly orderId: string;
  readonly totalCents: number;
}

declare module 'vitest' {
  interface ProvidedContext {
    shop: { main: string; dataDir: string; order: Order };
  }
}

/** Creates one database with one order. Every shop of the run starts from a copy, which is much the quicker way. */
export default async function seedShop(project: TestProject): Promise<() => Promise<void>> {
  if (Number.parseInt(process.versions.node, 10) < 24) throw new Error('These tests need Node 24 or later');
  const dataDir = mkdtempSync(join(tmpdir(), 'plinth-interop-'));
  const main = join(createRequire(import.meta.url).resolve('@plinth-mcp/shop'), '../main.js');
  await using store = connectStdio(process.execPath, [main, '--stdio', 'store'], { env: { SHOP_DATA_DIR: dataDir } });
  const { basketId } = (await store.run('create_basket')) as { basketId: string };
  await store.run('add_to_basket', { basketId, sku: 'MUG-RED-S', quantity: 2 });
  const order = (await store.run('checkout', { basketId, email: 'buyer@example.com' })) as Order;
  project.provide('shop', { main, dataDir, order });
  return () => rm(dataDir, { recursive: true, force: true });
}
