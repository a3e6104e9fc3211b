import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { type Result, versus } from '../harness/row.js';
import { settings } from '../harness/settings.fixture.js';
import { judge } from './judge.js';
import { publish } from './publish.js';
import { beginRun } from './run.js';

const rate: Result = {
  title: 'Calls <small>',
  unit: 'a second',
  better: 'higher',
  samples: { plinth: [9000, 100, 6000], floor: [10_000], tmcp: [1000], sdk: [500] },
  ratios: versus(5, 0.8),
};
const latency: Result = {
  title: 'Latency',
  unit: 'ms',
  better: 'lower',
  samples: { plinth: [2], floor: [1], tmcp: [4], sdk: [40] },
  ratios: [{ of: 'plinth', to: 'best peer', atMost: 1 / 3 }],
};

async function publishRuns(...changes: object[]) {
  const folder = await mkdtemp(join(tmpdir(), 'bench-docs-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const page = 'Before\n<!-- results:start -->\nStale\n<!-- results:end -->\nAfter\n';
  await writeFile(join(folder, 'performance.md'), page);
  const files = changes.map((_, index) => join(folder, `${index}.json`));
  for (const [index, file] of files.entries()) {
    await writeFile(file, JSON.stringify({ ...beginRun(settings), results: [rate, latency], ...changes[index] }));
  }
  await publish(files, pathToFileURL(`${folder}/`));
  return Promise.all(['md', 'svg', 'csv'].map((kind) => readFile(join(folder, `performance.${kind}`), 'utf8')));
}

test('medians are judged against the better peer, whichever way is better', async () => {
  const page = (await publishRuns({}))[0].replaceAll(/ +/g, ' ');
  expect(page).toContain('| 6,000 a second | 6.0 | 0.60 |');
  expect(page).toContain('| Latency | 2 ms | 0.5 | 2.00 |');
});

test('no verdict is given on the peers when one did not run', () => {
  const verdicts = judge({ ...rate, samples: { plinth: [9000], floor: [10_000], sdk: [500] } });
  expect(verdicts).toEqual([{ of: 'plinth', to: 'floor', atLeast: 0.8, value: 0.9, met: true }]);
});

test('the first run gets the table and the chart, a further one a line, and both the data file', async () => {
  const [page, chart, data] = await publishRuns({ node: '24.1.0' }, { node: '20.1.0' });
  expect(page).toMatch(
    /^Before\n<!-- results:start -->.*On Node 20, to the better peer: Calls <small>, 6.0.*Node 24.1.0.*<!-- results:end -->\nAfter\n$/s,
  );
  expect(page).not.toContain('Stale');
  expect(chart.match(/>6,000</g)).toHaveLength(1);
  expect(chart).toContain('Calls &lt;small>');
  expect(data.match(/^2[04].1.0,"Calls <small>","plinth","a second",6000,100,9000$/gm)).toHaveLength(2);
});

test('runs that failed or were profiled are not published', async () => {
  await expect(publishRuns({ failures: { stdio: 'broke' } })).rejects.toThrow('rows that failed: stdio');
  await expect(publishRuns({ profiled: true })).rejects.toThrow('under the profiler');
});
