import { connectInProcess } from '@plinth-mcp/client';
import { type Capability, defineTool, type Guard } from '@plinth-mcp/registry';
import { createApp, type ServerOptions } from '@plinth-mcp/server';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { defineToolset, type ToolsetsOptions, toolsets } from './index.js';

const orders = defineToolset({ name: 'orders', description: 'Orders and refunds' });
export const catalogue = defineToolset({ name: 'catalogue' });
export const onlyBoss: Guard = async ({ principal }) => principal?.id === 'boss';
export const annotations = { readOnlyHint: true };
export const OWN = ['call_read_only_tool', 'list_toolsets', 'search_tools'];

/** A tool that has only words. */
export const described = (name: string, description: string, guard?: Guard) =>
  defineTool({ name, description, guard, run });

const run = () => 'done';

export const shopTools = [
  defineTool({
    name: 'get_order',
    description: 'Show one purchase',
    traits: [orders],
    annotations,
    input: z.object({ orderId: z.string() }),
    output: z.object({ id: z.string() }),
    run: ({ orderId }) => ({ id: orderId }),
  }),
  defineTool({ name: 'refund_order', description: 'Pay a customer back', traits: [orders], run }),
  defineTool({ name: 'purge_orders', traits: [orders], guard: onlyBoss, run }),
  defineTool({ name: 'listProductCategories', description: 'For the café', traits: [catalogue, orders], run }),
  defineTool({ name: 'salaries', traits: [defineToolset({ name: 'payroll' })], annotations, guard: onlyBoss, run }),
  defineTool({ name: 'revenue', annotations, scopes: ['reports'], run }),
];

/** A server with toolsets, and a way to make clients of it. */
export async function shop(
  capabilities: Capability[] = shopTools,
  server: ServerOptions = {},
  options?: ToolsetsOptions,
) {
  const warnings: string[] = [];
  const quiet = () => {};
  const app = await createApp({
    logger: {
      debug: quiet,
      info: quiet,
      error: quiet,
      warn: (fields) => warnings.push(String((fields as { err?: unknown }).err)),
    },
    info: { name: 'shop', version: '1.0.0' },
    capabilities,
    server: { auth: () => undefined, ...server, use: [...(server.use ?? []), toolsets(options)] },
  });
  onTestFinished(() => app.close());

  function as(id: string, selected?: string) {
    const client = connectInProcess(app, {
      principal: { id },
      query: selected === undefined ? {} : { toolsets: selected },
    });
    return {
      client,
      listed: async () => (await client.listTools()).map(({ name }) => name).filter((name) => !OWN.includes(name)),
      async search(query: string, limit?: number) {
        const { tools } = (await client.run('search_tools', { query, limit })) as { tools: { name: string }[] };
        return tools.map(({ name }) => name);
      },
    };
  }
  return { server: app.servers.default, as, app, warnings };
}
