import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { judge } from './judge.js';
import { listScenarios, runSuite } from './official-suite.js';

const ADAPTERS = { node: '../main.js', fetch: '../main-fetch.js' };

const node = process.env.NODE24 || (Number.parseInt(process.versions.node, 10) >= 22 ? process.execPath : undefined);
if (!node) {
  console.error(
    `The conformance suite needs Node 22 or later, and this is ${process.version}. Set NODE24 to the path of a newer node.`,
  );
  process.exit(1);
}

async function withFixture<T>(entry: string, use: (url: string) => Promise<T>): Promise<T & { log: string }> {
  const path = fileURLToPath(new URL(entry, import.meta.url));
  const fixture = spawn(process.execPath, [path], { env: { ...process.env, PORT: '0' } });
  let log = '';
  fixture.stderr.setEncoding('utf8').on('data', (text) => {
    log += text;
  });
  try {
    for await (const url of createInterface(fixture.stdout)) return { ...(await use(url)), log };
    throw new Error(`The fixture did not start:\n${log}`);
  } finally {
    // Some scenarios leave long tasks behind, which a graceful shutdown would wait for.
    fixture.kill('SIGKILL');
  }
}

const scenarios = await listScenarios();
await Promise.all(
  Object.entries(ADAPTERS).map(async ([adapter, entry]) => {
    const { results, error, log } = await withFixture(entry, (url) => runSuite(node, url));
    const { passed, skipped, faults } = judge(scenarios, results);
    console.log(`${adapter} adapter: ${results.size} of ${scenarios.length} scenarios ran, ${passed} checks passed`);
    for (const line of skipped) console.log(`  skipped by the suite: ${line}`);
    if (faults.length === 0 && !error) return;
    console.error([error?.message ?? '', ...faults, `The fixture's log:\n${log}`].join('\n'));
    process.exitCode = 1;
  }),
);
