import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { operator } from '../src/access/staff.js';
import { createShop } from '../src/app.js';
import { openDatabase } from '../src/database/database.js';
import type { SalesReport } from '../src/sales/sales.js';
import { readSettings } from '../src/settings.js';

const MARKUP = '<img src=x onerror="document.title=1"> <b>Tea</b>';

// What a host enforces for a view that lists no origins.
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

/** A host as MCP Apps describes it: a sandboxed frame, and the official bridge to the shop. */
const HOST = `
  import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';
  window.show = async (html, result) => {
    const frame = Object.assign(document.createElement('iframe'), { sandbox: 'allow-scripts', csp: "${POLICY}" });
    frame.style = 'border: 0; width: 100%; height: 100vh; display: block';
    document.body.append(frame);
    const bridge = new AppBridge(null, { name: 'host', version: '1.0.0' }, { serverTools: {} });
    bridge.oncalltool = (params) => window.callTool(params);
    bridge.oninitialized = () => bridge.sendToolInput({ arguments: {} }).then(() => bridge.sendToolResult(result));
    await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
    frame.srcdoc = html;
  };`;

const database = await openDatabase({});
const shop = await createShop(readSettings({}), database);
const admin = (method, params) => shop.servers.admin.dispatch(method, params, { principal: operator });
const store = async (name, args) =>
  (await shop.servers.store.dispatch('tools/call', { name, arguments: args })).structuredContent;
const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
const page = await browser.newPage({ viewport: { width: 720, height: 620 } });
const view = page.frameLocator('iframe');
let report: SalesReport;

async function placeOrders() {
  const product = { sku: 'MARKUP', name: MARKUP, description: '', priceCents: 2500, stock: 1000 };
  await admin('tools/call', { name: 'create_product', arguments: product });
  const { products } = await store('search_products', { query: '', limit: 100 });
  const skus = ['MARKUP', ...products.filter(({ stock }, n) => stock > 20 && n % 9 === 0).map(({ sku }) => sku)];
  for (let daysAgo = 29; daysAgo >= 0; daysAgo--) {
    for (let order = 0; order <= (daysAgo * 5) % 4; order++) {
      const { basketId } = await store('create_basket', {});
      await store('add_to_basket', { basketId, sku: skus[(daysAgo * order) % skus.length], quantity: 1 });
      await store('checkout', { basketId, email: 'buyer@example.com' });
    }
    // Orders can only be placed today, so today's totals are moved into the past.
    const today = new Date().toISOString().slice(0, 10);
    await database.db.execute(sql`update daily_sales set day = day - ${daysAgo}::int where day = ${today}`);
  }
}

beforeAll(async () => {
  await placeOrders();
  const { tools } = await admin('tools/list', {});
  const uri = tools.find(({ name }) => name === 'sales_report')._meta.ui.resourceUri;
  const { contents } = await admin('resources/read', { uri });
  const result = await admin('tools/call', { name: 'sales_report' });
  report = result.structuredContent;

  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const host = await build({ stdin: { contents: HOST, resolveDir }, bundle: true, write: false });
  await page.setContent('<body style="margin: 0">');
  await page.exposeFunction('callTool', (params) => admin('tools/call', params));
  await page.addScriptTag({ content: host.outputFiles[0].text });
  await page.evaluate(([html, result]) => window.show(html, result), [contents[0].text, result]);
  await view.locator('#bars button').first().waitFor();
});
afterAll(() => Promise.all([browser.close(), shop.close()]));

test("the chart shows the shop's figures, and a day's when it is pointed at", async () => {
  expect(report.orders).toBeGreaterThan(30);
  expect(await view.locator('#summary').textContent()).toContain(`${report.orders} orders`);
  expect(await view.locator('#bars button').count()).toBe(30);
  await view.locator('#bars button').nth(22).hover();
  expect(await view.locator('#day').textContent()).toContain(`${report.days[22].day}: ${report.days[22].orders} order`);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
});

test('a product that is named like markup shows as text', async () => {
  expect(await view.locator('#best td').allTextContents()).toContain(MARKUP);
  expect(await view.locator('img, b').count()).toBe(0);
});

test('another period is fetched through the host', async () => {
  await view.locator('#days').selectOption('7');
  await expect.poll(() => view.locator('#bars button').count()).toBe(7);
});
