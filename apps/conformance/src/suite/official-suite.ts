import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import type { Check } from './judge.js';

const REVISION = '2026-07-28';
const TIMEOUT_MS = 10 * 60 * 1000;
const HOME = dirname(createRequire(import.meta.url).resolve('@modelcontextprotocol/conformance/package.json'));

interface Requirements {
  readonly server: readonly string[];
  readonly not_scored: readonly { readonly scenario: string; readonly leg: string }[];
}

/** Every server scenario that the suite lists for the revision, scored or not. */
export async function listScenarios(): Promise<string[]> {
  const listed: Requirements = parse(await readFile(join(HOME, 'requirements', `${REVISION}.yaml`), 'utf8'));
  return [...listed.server, ...listed.not_scored.filter(({ leg }) => leg === 'server').map(({ scenario }) => scenario)];
}

/** Runs the suite under the given Node against a server. Gives its checks by scenario, and its error if it failed. */
export async function runSuite(node: string, url: string): Promise<{ results: Map<string, Check[]>; error?: Error }> {
  const folder = await mkdtemp(join(tmpdir(), 'plinth-conformance-'));
  try {
    const args = [join(HOME, 'dist/index.js'), 'server', '--url', url, '--requirements', REVISION, '-o', folder];
    const error = await promisify(execFile)(node, args, { timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 }).then(
      () => undefined,
      (failure: Error) => failure,
    );
    const results = new Map<string, Check[]>();
    for (const file of await readdir(folder, { recursive: true })) {
      const scenario = /^server-(.+)-\d{4}-\d\d-\d\dT.*checks\.json$/.exec(file)?.[1];
      if (scenario) results.set(scenario, JSON.parse(await readFile(join(folder, file), 'utf8')));
    }
    return { results, error };
  } finally {
    await rm(folder, { recursive: true });
  }
}
