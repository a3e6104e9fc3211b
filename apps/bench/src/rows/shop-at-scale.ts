import assert from 'node:assert/strict';
import { startPostgres } from '@plinth-mcp/drill/postgres';
import type { Json, Operation } from '../harness/load.js';
import { median } from '../harness/median.js';
import { type Outcome, perform } from '../harness/perform.js';
import type { Result, Row, Settings } from '../harness/row.js';
import { type ServerProcess, startServer } from '../harness/server-process.js';
import { fill } from '../shop/fill.js';
import { type Call, tour } from '../shop/tour.js';

const SIZES = { '10,000': 10_000, '100,000': 100_000 };
/** Their work is in proportion to the shop. */
const LEFT_OUT = ['export_orders', 'reprice_catalogue'];
const env = {
  SHOP_ADMIN_TOKEN: 'the-token-of-the-benchmark',
  SHOP_APP_NETWORKS: '127.0.0.1',
  SHOP_STORE_RATE_LIMIT: '1000000',
  SHOP_ADMIN_RATE_LIMIT: '1000000',
};
const PATHS = { store: '/store-api/_mcp', admin: '/api/_mcp' };

/** A running shop of one size. */
interface Subject {
  readonly label: string;
  readonly size: number;
  readonly server: ServerProcess;
}

/** How long one call took. */
interface Timing {
  readonly label: string;
  readonly round: number;
  readonly tool: string;
  readonly title: string;
  readonly milliseconds: number;
}

function send({ server }: Subject, path: string, operation: Omit<Operation, 'check'>): Promise<Outcome> {
  const headers = { authorization: `Bearer ${env.SHOP_ADMIN_TOKEN}` };
  return perform({ ...server, url: new URL(path, server.url) }, { ...operation, headers, check() {} }, 0);
}

/** The shops take turns lap by lap, so that both are equally warm. Round 0 is the warm-up. */
async function timeTours(subjects: Subject[], { rounds, seconds }: Settings): Promise<Timing[]> {
  const timings: Timing[] = [];
  function caller(subject: Subject, path: string, round: number): Call {
    return async (tool, args = {}, { variant, answers } = {}) => {
      const params = { name: tool, arguments: args };
      const { result, milliseconds } = await send(subject, path, { method: 'tools/call', params, answers });
      timings.push({ label: subject.label, round, tool, title: variant ? `${tool}, ${variant}` : tool, milliseconds });
      return result.structuredContent as Json;
    };
  }
  for (let round = 0, lap = 0; round <= rounds; round++) {
    for (const end = performance.now() + subjects.length * seconds * 1000; performance.now() < end; lap++) {
      for (const subject of subjects) {
        const [store, admin] = [caller(subject, PATHS.store, round), caller(subject, PATHS.admin, round)];
        await tour({ store, admin, size: subject.size }, lap);
      }
    }
  }
  return timings;
}

async function assertNoneMissed(subject: Subject, timings: Timing[]): Promise<void> {
  const used = new Set([...LEFT_OUT, ...timings.map(({ tool }) => tool)]);
  for (const path of Object.values(PATHS)) {
    const { result } = await send(subject, path, { method: 'tools/list', params: {} });
    for (const { name } of result.tools as { name: string }[]) assert.ok(used.has(name), `The tour misses ${name}`);
  }
}

function resultsOf(timings: Timing[], { rounds }: Settings): Result[] {
  return [...new Set(timings.map(({ title }) => title))].map((title) => {
    const ofRound = (label: string, round: number) =>
      timings.filter((one) => one.title === title && one.label === label && one.round === round);
    const medians = (label: string) =>
      Array.from({ length: rounds }, (_, n) => median(ofRound(label, n + 1).map((one) => one.milliseconds)));
    return {
      title: `Shop: ${title}`,
      unit: 'ms',
      better: 'lower',
      samples: Object.fromEntries(Object.keys(SIZES).map((label) => [label, medians(label)])),
      ratios: [{ of: '100,000', to: '10,000', atMost: 3 }],
    };
  });
}

/** Each of the shop's tools on PostgreSQL, with 100,000 products and orders against a tenth of that. */
export const shopAtScale: Row = {
  name: 'scale-shop',
  async run(settings) {
    if (!settings.contenders.includes('plinth')) return [];
    const { url, pool, program } = await startPostgres();
    const subjects: Subject[] = [];
    try {
      for (const [label, size] of Object.entries(SIZES)) {
        await pool.query(`create database shop_${size}`);
        const DATABASE_URL = new URL(`shop_${size}`, url).href;
        const spec = { label, contender: 'plinth', entry: 'shop', env: { ...env, DATABASE_URL } } as const;
        subjects.push({ label, size, server: await startServer(spec, settings) });
        await fill(DATABASE_URL, size);
      }
      const timings = await timeTours(subjects, settings);
      for (const subject of subjects) await assertNoneMissed(subject, timings);
      return resultsOf(timings, settings);
    } finally {
      await Promise.all(subjects.map(({ server }) => server.stop()));
      await program.stop();
    }
  },
};
