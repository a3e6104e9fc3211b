import { expect, test } from 'vitest';
import { COMPILERS, configOf, consumerOf } from './consumer.js';
import type { Folder } from './folder.js';
import { scoped } from './user.js';

// No two tools share a schema, so the compiler can reuse nothing.
const toolOf = (n: number) => `
const tool${n} = defineTool({
  name: 'tool_${n}',
  description: 'Tool ${n}',
  input: z.object({ id${n}: z.string(), limit: z.int().default(10), order: z.enum(['new', 'old${n}']).optional() }),
  output: z.object({ total: z.number(), rows${n}: z.array(z.object({ name${n}: z.string() })) }),
  needs: { names: Names },
  run: async ({ id${n}, limit }, call) => ({ total: limit, rows${n}: [{ name${n}: await call.services.names(id${n}) }] }),
});`;

function appOf(size: number): string {
  const numbers = Array.from({ length: size }, (_, n) => n);
  return `import { defineTool, token } from '@plinth-mcp/registry';
import { createApp } from '@plinth-mcp/server';
import { z } from 'zod';
const Names = token<(id: string) => Promise<string>>('names');
${numbers.map(toolOf).join('\n')}
await createApp({ info: { name: 'app', version: '1.0.0' }, capabilities: [${numbers.map((n) => `tool${n}`)}] });`;
}

async function measure(project: Folder, size: number): Promise<Record<string, number>> {
  project.write(`app${size}/app.ts`, appOf(size));
  project.write('tsconfig.json', configOf(`app${size}`, { noEmit: true, skipLibCheck: true }));
  const start = performance.now();
  const output = await project.run('node_modules/.bin/tsc --extendedDiagnostics; times');
  // The last line of the shell's `times` is the user and system time of its children.
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return {
    cpuSeconds: times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0),
    wallSeconds: (performance.now() - start) / 1000,
    instantiations: Number(output.match(/^Instantiations: +(\d+)/m)?.[1]),
  };
}

test.each(COMPILERS)('on TypeScript %s, 500 tools cost at most 12 times as much as 50', async (typescript) => {
  const project = await consumerOf(typescript, [...scoped(['registry', 'server']), 'zod']);
  const [small, large] = [await measure(project, 50), await measure(project, 500)];
  const ratio = (figure: string) => large[figure] / small[figure];
  const lines = Object.keys(small).map(
    (figure) =>
      `${figure}: ${+small[figure].toFixed(2)} to ${+large[figure].toFixed(2)}, ${ratio(figure).toFixed(1)} times`,
  );
  console.log([`TypeScript ${typescript}, from 50 tools to 500`, ...lines].join('\n  '));
  // Wall time is only reported: other checks run beside this one.
  expect(ratio('cpuSeconds')).toBeLessThanOrEqual(12);
  expect(ratio('instantiations')).toBeLessThanOrEqual(12);
});
