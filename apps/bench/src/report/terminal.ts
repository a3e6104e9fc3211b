import { median } from '../harness/median.js';
import type { Result } from '../harness/row.js';
import { formatFigure, formatVerdict, judge } from './judge.js';
import type { Run } from './run.js';

/** One result: each median with the range of its rounds, then the ratios. */
export function formatResult(result: Result): string {
  const figures = Object.entries(result.samples).map(([label, rounds]) => {
    const range = `${formatFigure(Math.min(...rounds))} to ${formatFigure(Math.max(...rounds))}`;
    return `${label.padEnd(24)}${formatFigure(median(rounds)).padStart(9)}${rounds.length > 1 ? `   ${range}` : ''}`;
  });
  const verdicts = judge(result).map((verdict) => `${verdict.of} / ${verdict.to}: ${formatVerdict(verdict)}`);
  const warnings = (result.warnings ?? []).map((warning) => `warning: ${warning}`);
  return [`${result.title} (${result.unit})`, ...figures, ...verdicts, ...warnings].join('\n  ');
}

/** How many targets were met, with those that were not and the rows that failed. */
export function formatSummary({ results, failures }: Run): string {
  const targets = results
    .flatMap((result) => judge(result).map((verdict) => ({ ...verdict, title: result.title })))
    .filter(({ met }) => met !== undefined);
  const missed = targets.filter(({ met }) => !met);
  return [
    `${targets.length - missed.length} of ${targets.length} targets met`,
    ...missed.map((verdict) => `${verdict.title}, ${verdict.of} / ${verdict.to}: ${formatVerdict(verdict)}`),
    ...Object.keys(failures).map((name) => `${name} FAILED`),
  ].join('\n  ');
}
