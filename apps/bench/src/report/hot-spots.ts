import { readdir, readFile } from 'node:fs/promises';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';

function hotSpots({ nodes, samples = [] }: Profiler.Profile): string[] {
  const places = new Map(
    nodes.map(({ id, callFrame: { functionName, url, lineNumber } }) => {
      const file = url && ` ${url.split('/').slice(-3).join('/')}:${lineNumber + 1}`;
      return [id, `${functionName || '(anonymous)'}${file}`];
    }),
  );
  // A server idles while the others have their turn.
  const busy = samples.map((id) => places.get(id)).filter((place) => place !== '(idle)');
  const counts = new Map<string | undefined, number>();
  for (const place of busy) counts.set(place, (counts.get(place) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a).slice(0, 20);
  return ranked.map(([place, count]) => `${((count / busy.length) * 100).toFixed(1).padStart(5)}%  ${place}`);
}

/** The path of each CPU profile in a folder, with the functions that took most time themselves. */
export async function formatProfiles(folder: string): Promise<string> {
  const summaries = (await readdir(folder)).map(async (name) => {
    const file = join(folder, name);
    return [file, ...hotSpots(JSON.parse(await readFile(file, 'utf8')))].join('\n  ');
  });
  return (await Promise.all(summaries)).join('\n');
}
