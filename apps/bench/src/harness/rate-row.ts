import { chosenOf } from './baseline.js';
import { ratesInTurn } from './in-turn.js';
import type { Load } from './load.js';
import { cpuSeconds, peakMegabytes } from './machine.js';
import { median } from './median.js';
import { perform } from './perform.js';
import { pipeLoad } from './pipe-load.js';
import { contenders, type Ratio, type Result, type Row } from './row.js';
import { type ServerProcess, startServer } from './server-process.js';
import { type ServerSpec, serverOf, type Transport } from './server-spec.js';
import { wrk } from './wrk.js';

/** A server in a row, with a load of its own if the row's does not suit it. */
export type Entrant = ServerSpec & { load?: Load };

/** A row that counts operations a second. */
export interface RateRowOptions {
  name: string;
  title: string;
  load: Load;
  /** Every contender over HTTP, if absent. */
  servers?: Entrant[];
  ratios: Ratio[];
  /** Further lines for the report, from the same rounds. */
  also?: (Omit<Result, 'samples'> & { figure: 'p99' | 'peakMegabytes' })[];
}

/** A rate row, which also shows what it sends to whom, so that tests can check the answers without the load. */
export interface RateRow extends Row {
  entrants: (ServerSpec & { load: Load })[];
}

/** Every contender on one transport. */
export const everyContender = (transport: Transport): ServerSpec[] =>
  contenders.map((contender) => serverOf(contender, transport));

async function sampleRate(server: ServerProcess, load: Load, seconds: number) {
  const check = async () => {
    for (const index of [0, 1, 2, 23]) await perform(server, load.operation(index), index);
  };
  await check();
  const cpuBefore = cpuSeconds(server.pid);
  const figures = server.url ? await wrk(server.url, load, seconds) : await pipeLoad(server, load, seconds);
  // On stdio a server waits while the harness refills the pipe, so only HTTP is expected to fill the core.
  const busy = server.url ? (cpuSeconds(server.pid) - cpuBefore) / seconds : 1;
  // This also waits out the requests that wrk left behind, before the next server gets the core.
  await check();
  return { p99: Number.NaN, ...figures, busy, peakMegabytes: peakMegabytes(server.pid) };
}

/** Makes a row that starts its servers, checks their answers and loads them in turn. */
export function rateRow({ name, title, load, servers, ratios, also = [] }: RateRowOptions): RateRow {
  const entrants = (servers ?? everyContender('http')).map((entrant) => ({ load, ...entrant }));
  return {
    name,
    entrants,
    async run(settings) {
      const started: ServerProcess[] = [];
      try {
        const subjects = [];
        for (const entrant of chosenOf(entrants, settings)) {
          const server = await startServer(entrant, settings);
          started.push(server);
          subjects.push({ label: entrant.label, sample: () => sampleRate(server, entrant.load, settings.seconds) });
        }
        const taken = Object.entries(await ratesInTurn(subjects, settings));
        const samplesOf = (figure: 'rate' | 'busy' | 'p99' | 'peakMegabytes') =>
          Object.fromEntries(taken.map(([label, rounds]) => [label, rounds.map((round) => round[figure])]));
        const warnings = Object.entries(samplesOf('busy'))
          .filter(([, busy]) => median(busy) < 0.9)
          .map(([label, busy]) => `${label} used only ${Math.round(median(busy) * 100)}% of its core`);
        return [
          { title, unit: 'a second', better: 'higher', samples: samplesOf('rate'), ratios, warnings },
          ...also.map(({ figure, ...result }) => ({ ...result, samples: samplesOf(figure) })),
        ];
      } finally {
        for (const server of started) await server.stop();
      }
    },
  };
}
