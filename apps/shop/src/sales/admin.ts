import { type Capability, defineTool } from '@plinth-mcp/registry';
import { showsIn } from '@plinth-mcp/ui';
import { z } from 'zod';
import { reportTools } from '../toolsets.js';
import { salesChart } from './chart.js';
import { Sales, SalesReport } from './sales.js';

const salesReport = defineTool({
  name: 'sales_report',
  namespace: 'shop.admin.sales',
  scopes: ['reports:read'],
  description: 'Orders, revenue and refunds for each UTC day of a period, and the best sellers of all time',
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.object({ days: z.int().min(1).max(366).default(30).describe('The length of the period, which ends today') }),
  output: SalesReport,
  traits: [reportTools, showsIn(salesChart)],
  needs: { sales: Sales },
  run: ({ days }, { services, progress }) => services.sales.report(days, progress),
});

/** Reports for operators. */
export const salesForOperators: readonly Capability[] = [salesReport, salesChart];
