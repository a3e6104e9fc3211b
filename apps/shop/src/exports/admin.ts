import { type Capability, defineResourceTemplate, defineTool, link, withContent } from '@plinth-mcp/registry';
import { z } from 'zod';
import { orderTools } from '../toolsets.js';
import { Exports, ORDERS_PER_PAGE } from './exports.js';

const shared = { namespace: 'shop.admin.orders', scopes: ['orders:read'], needs: { exports: Exports } };
const mimeType = 'application/json';

const exportOrders = defineTool({
  ...shared,
  name: 'export_orders',
  traits: [orderTools],
  description: 'Export all orders so far. The result links to the first page, which only you can read, for a day.',
  annotations: { destructiveHint: false, openWorldHint: false },
  output: z.object({ uri: z.string(), orders: z.int(), expiresAt: z.string() }),
  async run(_args, { services, principal }) {
    const { exportId, ...summary } = await services.exports.create(principal);
    const uri = `shop://exports/${exportId}`;
    return withContent({ uri, ...summary }, link({ uri, name: 'orders', mimeType }));
  },
});

const orderExport = defineResourceTemplate({
  ...shared,
  name: 'order_export',
  uriTemplate: 'shop://exports/{exportId}{?after}',
  description: `Up to ${ORDERS_PER_PAGE} orders of an export, oldest first. "next" is the URI of the following page.`,
  mimeType,
  // Someone else's export looks like one that does not exist.
  guard: ({ variables, principal, request }) =>
    !variables || request.service(Exports).belongsTo(variables.exportId, principal),
  async read({ exportId, after }, { services }) {
    const page = after?.includes('\0') ? undefined : await services.exports.page(exportId, after);
    return (
      page && { orders: page.items, next: page.nextCursor && `shop://exports/${exportId}?after=${page.nextCursor}` }
    );
  },
});

/** Exports that are too large for a tool's result. */
export const exportsForOperators: readonly Capability[] = [exportOrders, orderExport];
