import { App } from '@modelcontextprotocol/ext-apps';
import type { SalesReport } from '../src/sales/sales.js';

type Totals = Omit<SalesReport['days'][number], 'day'>;

const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const measure = byId<HTMLSelectElement>('measure');
const days = byId<HTMLSelectElement>('days');

/** Strings become text nodes, so nothing in a report can be read as markup. */
function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const money = (cents: number) => (cents / 100).toLocaleString('en', { minimumFractionDigits: 2 });

const describe = ({ orders, revenueCents, refundedCents }: Totals) =>
  `${orders} ${orders === 1 ? 'order' : 'orders'}, ${money(revenueCents)} in revenue, ${money(refundedCents)} refunded`;

function drawBars(report: SalesReport): void {
  const key = measure.value as keyof Totals;
  const highest = Math.max(1, ...report.days.map((day) => day[key]));
  const bars = report.days.map((day) => {
    const bar = element('button');
    bar.ariaLabel = `${day.day}: ${describe(day)}`;
    bar.style.setProperty('--height', `${(100 * day[key]) / highest}%`);
    bar.onpointerenter = bar.onfocus = () => byId('day').replaceChildren(bar.ariaLabel ?? '');
    return bar;
  });
  byId('bars').replaceChildren(...bars);
}

function show(result: { structuredContent?: unknown }): void {
  const report = result.structuredContent as SalesReport | undefined;
  byId('summary').replaceChildren(report ? describe(report) : 'The report could not be loaded.');
  if (!report) return;
  days.value = String(report.days.length);
  drawBars(report);
  measure.onchange = () => drawBars(report);
  byId('period').replaceChildren(...[0, -1].map((index) => element('span', report.days.at(index)?.day ?? '')));
  const rows = report.bestSellers.map(({ name, units, revenueCents }) => [name, String(units), money(revenueCents)]);
  byId('best').replaceChildren(...rows.map((cells) => element('tr', ...cells.map((cell) => element('td', cell)))));
}

const app = new App({ name: 'sales-chart', version: '1.0.0' });
app.ontoolresult = show;
days.onchange = () =>
  app.callServerTool({ name: 'sales_report', arguments: { days: Number(days.value) } }).then(show, () => show({}));
await app.connect();
