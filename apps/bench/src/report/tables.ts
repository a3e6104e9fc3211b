import { contenders, type Result } from '../harness/row.js';
import { displayNames, figuresOf, formatFigure, formatVerdict, judge } from './judge.js';
import { conditionsOf, type Run } from './run.js';

/** Whether a result has a figure for every contender. */
export const comparesContenders = ({ samples }: Result): boolean => contenders.every((name) => name in samples);

const heading = ({ title, unit }: Result) => `${title} (${unit})`;

function table(header: string[], lines: string[][]): string {
  if (lines.length === 0) return '';
  // Padded as the formatter would, so that a published page passes the lint.
  const widths = header.map((_, column) => Math.max(...[header, ...lines].map((cells) => cells[column]?.length ?? 0)));
  const line = (cells: string[]) => `| ${widths.map((width, column) => cells[column]?.padEnd(width)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...lines].map(line).join('\n');
}

function contenderLine(result: Result): string[] {
  const figures = figuresOf(result);
  const verdicts = judge(result);
  return [
    heading(result),
    ...contenders.map((name) => formatFigure(figures.get(name) ?? Number.NaN)),
    ...['best peer', 'floor'].map((side) => verdicts.flatMap((v) => (v.to === side ? formatVerdict(v) : [])).join()),
  ];
}

function variantLine(result: Result): string[] {
  const figures = [...figuresOf(result)].map(([label, figure]) => `${label}: ${formatFigure(figure)}`);
  const verdicts = judge(result).map((verdict) => `${verdict.of} / ${verdict.to}: ${formatVerdict(verdict)}`);
  return [heading(result), figures.join('<br>'), verdicts.join('<br>')];
}

/** A run as a Markdown section. */
export function tablesOf(run: Run): string {
  const names = contenders.map((name) => displayNames[name]);
  const compared = run.results.filter(comparesContenders);
  const alone = run.results.filter((result) => !comparesContenders(result));
  const warnings = run.results.flatMap(({ title, warnings = [] }) => warnings.map((text) => `- ${title}: ${text}.`));
  const parts = [
    `### Node ${Number.parseInt(run.node, 10)}${run.stockPeers ? ', peers out of the box' : ''}`,
    conditionsOf(run),
    table(['Load', ...names, 'Plinth / best peer', 'Plinth / floor'], compared.map(contenderLine)),
    table(['Load', 'Figures', 'Ratios'], alone.map(variantLine)),
    warnings.join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}
