import { readFile, writeFile } from 'node:fs/promises';
import { chartOf } from './chart.js';
import type { Run } from './run.js';
import { tablesOf } from './tables.js';

const markers = /(<!-- results:start -->).*(<!-- results:end -->)/s;

async function readRun(file: string): Promise<Run> {
  const run: Run = JSON.parse(await readFile(file, 'utf8'));
  if (!run.results?.length) throw new Error(`${file} holds no results. Save some with: pnpm bench --json ${file}`);
  if (run.profiled) throw new Error(`${file} was measured under the profiler, which slows Plinth.`);
  const failed = Object.keys(run.failures);
  if (failed.length > 0) throw new Error(`${file} has rows that failed: ${failed.join(', ')}`);
  return run;
}

/** Writes saved runs into `performance.md`, between its markers, and draws `performance.svg` beside it. */
export async function publish(files: string[], docs: URL): Promise<void> {
  if (files.length === 0) throw new Error('Name the saved runs: pnpm bench --publish node20.json node24.json');
  const runs = await Promise.all(files.map(readRun));
  const pageUrl = new URL('performance.md', docs);
  const page = await readFile(pageUrl, 'utf8');
  if (!markers.test(page)) throw new Error('performance.md lacks <!-- results:start --> and <!-- results:end -->');
  const sections = ['![Operations a second for each load and contender](performance.svg)', ...runs.map(tablesOf)];
  await writeFile(new URL('performance.svg', docs), chartOf(runs));
  await writeFile(
    pageUrl,
    page.replace(markers, (_, start, end) => [start, ...sections, end].join('\n\n')),
  );
}
