import { median } from '../harness/median.js';
import type { Contender, Ratio, Result } from '../harness/row.js';

/** The contenders' names in print. */
export const displayNames: Record<Contender, string> = {
  plinth: 'Plinth',
  floor: 'Floor',
  tmcp: 'tmcp',
  sdk: 'Official SDK',
};

/** A ratio worked out. `met` is absent where there is no target. */
export interface Verdict extends Ratio {
  value: number;
  met?: boolean;
}

/** The median of each contender or variant. */
export function figuresOf({ samples }: Result): Map<string, number> {
  return new Map(Object.entries(samples).map(([label, rounds]) => [label, median(rounds)]));
}

/** Works out each ratio whose two sides were measured. The best peer is known only if both peers ran. */
export function judge(result: Result): Verdict[] {
  const figures = figuresOf(result);
  const peers = ['tmcp', 'sdk'].map((peer) => figures.get(peer) ?? Number.NaN);
  figures.set('best peer', result.better === 'higher' ? Math.max(...peers) : Math.min(...peers));
  return result.ratios.flatMap((ratio) => {
    const { of, to, atLeast, atMost } = ratio;
    const value = (figures.get(of) ?? Number.NaN) / (figures.get(to) ?? Number.NaN);
    if (Number.isNaN(value)) return [];
    if ((atLeast ?? atMost) === undefined) return [{ ...ratio, value }];
    return [{ ...ratio, value, met: value >= (atLeast ?? 0) && value <= (atMost ?? Number.POSITIVE_INFINITY) }];
  });
}

/** A figure to three significant digits, which is more than a rerun repeats. */
export const formatFigure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** A ratio with its target, such as "5.4× (≥ 5: met)". */
export function formatVerdict({ value, atLeast, atMost, met }: Verdict): string {
  if (met === undefined) return `${formatFigure(value)}×`;
  const target = atLeast === undefined ? `≤ ${formatFigure(atMost ?? 0)}` : `≥ ${formatFigure(atLeast)}`;
  return `${formatFigure(value)}× (${target}: ${met ? 'met' : 'not met'})`;
}
