import { readFile } from 'node:fs/promises';
import type { Resource } from '@plinth-mcp/registry';
import { defineView } from '@plinth-mcp/ui';

const built = (file: string) => readFile(new URL(`../../dist/view/${file}`, import.meta.url), 'utf8');

/** The sales report as a chart. It reaches no origin: its script is inline and its data comes from the host. */
export const salesChart: Resource = defineView({
  name: 'sales_chart',
  namespace: 'shop.admin.sales',
  scopes: ['reports:read'],
  uri: 'ui://shop/sales-chart',
  description: 'Daily sales as an interactive chart',
  prefersBorder: true,
  async html() {
    const [page, script] = await Promise.all([built('sales-chart.html'), built('sales-chart.js')]);
    return page.replace('</script>', (end) => script + end);
  },
});
