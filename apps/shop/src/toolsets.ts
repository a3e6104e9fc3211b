import { defineToolset, type Toolset } from '@plinth-mcp/toolsets';

/** The admin server's tools for orders. */
export const orderTools: Toolset = defineToolset({ name: 'orders', description: 'Find, refund and export orders' });

/** The admin server's tools for products. */
export const catalogueTools: Toolset = defineToolset({
  name: 'catalogue',
  description: 'Edit products, prices and stock',
});

/** The admin server's reports. */
export const reportTools: Toolset = defineToolset({ name: 'reports', description: 'Sales figures' });

/** The tools that manage remote apps, and those that the apps bring. */
export const appTools: Toolset = defineToolset({ name: 'apps', description: 'Install apps, and use their tools' });
