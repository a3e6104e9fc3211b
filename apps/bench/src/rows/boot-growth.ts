import type { Row } from '../harness/row.js';
import { plinthWith } from '../harness/server-spec.js';
import { startTimes } from '../harness/start-time.js';

const base = plinthWith(50, 20);
const medium = plinthWith(1000, 200);
const large = plinthWith(5000, 1000);
const added = { [medium.label]: 1200 - 70, [large.label]: 6000 - 70 };

/** Whether boot time is linear: each capability beyond the standard catalogue should cost the same at any size. */
export const bootGrowth: Row = {
  name: 'scale-boot',
  async run(settings) {
    const samples = await startTimes([base, medium, large], settings, 1);
    const perCapability = Object.entries(added).map(([label, count]) => [
      label,
      samples[label]?.map((time, round) => ((time - (samples[base.label]?.[round] ?? 0)) / count) * 1000) ?? [],
    ]);
    return [
      { title: 'Process start to first answer, by catalogue', unit: 'ms', better: 'lower', samples, ratios: [] },
      {
        title: 'Boot time for each added capability',
        unit: 'µs',
        better: 'lower',
        samples: Object.fromEntries(perCapability),
        // Linear growth gives 1 and quadratic growth 5.
        ratios: [{ of: large.label, to: medium.label, atMost: 1.25 }],
      },
    ];
  },
};
