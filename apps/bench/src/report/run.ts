import { readFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import type { Result, Settings } from '../harness/row.js';

/** One run of the benchmark, as `--json` saves it. */
export interface Run {
  node: string;
  hardware: string;
  versions: Record<string, string>;
  seconds: number;
  rounds: number;
  stockPeers: boolean;
  profiled: boolean;
  results: Result[];
  /** The message of each row that failed, by its name. */
  failures: Record<string, string>;
}

const packages = ['@modelcontextprotocol/server', 'tmcp', '@tmcp/transport-http', '@hono/node-server', 'zod'];

function versionOf(name: string): string {
  return JSON.parse(readFileSync(new URL(`../../node_modules/${name}/package.json`, import.meta.url), 'utf8')).version;
}

/** A run on this machine with no results yet. */
export function beginRun({ seconds, rounds, stockPeers, profileFolder }: Settings): Run {
  return {
    node: process.versions.node,
    hardware: `${cpus()[0]?.model} (${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB)`,
    versions: Object.fromEntries(packages.map((name) => [name, versionOf(name)])),
    seconds,
    rounds,
    stockPeers,
    profiled: profileFolder !== undefined,
    results: [],
    failures: {},
  };
}

/** The conditions of a run, in a few sentences. */
export function conditionsOf({ node, hardware, versions, seconds, rounds, stockPeers }: Run): string {
  const libraries = Object.entries(versions).map(([name, version]) => `${name} ${version}`);
  const peers = stockPeers ? 'convert schemas on every request, as they do out of the box' : 'convert each schema once';
  return `Node ${node} on ${hardware}. Medians of ${rounds} × ${seconds} s. Peers ${peers}. ${libraries.join(', ')}.`;
}
