import { type Contender, contenders, type Result } from '../harness/row.js';
import { displayNames, figuresOf, formatFigure } from './judge.js';
import type { Run } from './run.js';
import { comparesContenders } from './tables.js';

const colours: Record<Contender, string> = { plinth: '#0b62d6', floor: '#b6bcc6', tmcp: '#e69f00', sdk: '#a8518a' };
const layout = { margin: 16, titles: 290, panel: 320, longestBar: 250, bar: 13, group: 68, top: 84 };

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const label = (x: number, y: number, text: string, attributes = '') =>
  `<text x="${x}" y="${y}"${attributes}>${escaped(text)}</text>`;
const box = (x: number, y: number, width: number, name: Contender) =>
  `<rect x="${x}" y="${y}" width="${width.toFixed(1)}" height="${layout.bar - 2}" fill="${colours[name]}"/>`;
const bold = ' font-weight="bold"';

function bars(result: Result, x: number, y: number): string[] {
  const figures = figuresOf(result);
  const scale = layout.longestBar / Math.max(...figures.values());
  return contenders.flatMap((name, place) => {
    const figure = figures.get(name) ?? 0;
    const top = y + place * layout.bar;
    const caption = label(Math.round(x + figure * scale + 5), top + 9, formatFigure(figure), ' font-size="10"');
    return [box(x, top, figure * scale, name), caption];
  });
}

/** The rates of all contenders as an SVG bar chart, with one column for each run. */
export function chartOf(runs: Run[]): string {
  const isRate = (result: Result) => result.better === 'higher' && comparesContenders(result);
  const titles = [...new Set(runs.flatMap(({ results }) => results.filter(isRate).map(({ title }) => title)))];
  const topOf = (title: string) => layout.top + titles.indexOf(title) * layout.group;
  const width = layout.margin + layout.titles + runs.length * layout.panel;
  const height = layout.top + titles.length * layout.group;
  const caption = 'Operations a second on one core; each group has its own scale';

  const legend = contenders.flatMap((name, place) => {
    const x = layout.margin + place * 90;
    return [box(x, 38, 11, name), label(x + 16, 48, displayNames[name])];
  });
  const panels = runs.flatMap((run, column) => {
    const x = layout.margin + layout.titles + column * layout.panel;
    const groups = run.results.filter(isRate).flatMap((result) => bars(result, x, topOf(result.title)));
    return [
      label(x, layout.top - 10, `Node ${run.node}${run.stockPeers ? ', peers out of the box' : ''}`, bold),
      ...groups,
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    `<title>${caption}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    label(layout.margin, 24, caption, bold),
    ...legend,
    ...titles.map((title) => label(layout.margin, topOf(title) + 29, title)),
    ...panels,
    '</svg>\n',
  ].join('\n');
}
