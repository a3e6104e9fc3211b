import { afterAll, expect, test } from 'vitest';
import { perform } from '../harness/perform.js';
import type { RateRow } from '../harness/rate-row.js';
import { type ServerProcess, startServer } from '../harness/server-process.js';
import { settings } from '../harness/settings.fixture.js';
import { rows } from './index.js';

type Entrant = RateRow['entrants'][number];

const servers = new Map<string, ServerProcess>();
afterAll(() => Promise.all([...servers.values()].map((server) => server.stop())));

async function resultOf(entrant: Entrant) {
  const key = JSON.stringify([entrant.contender, entrant.entry, entrant.env, entrant.runtime]);
  const server = servers.get(key) ?? (await startServer(entrant, settings));
  servers.set(key, server);
  return (await perform(server, entrant.load.operation(1), 1)).result;
}

const rateRows = rows.filter((row): row is RateRow => 'entrants' in row);
const cases = rateRows.flatMap(({ name, entrants }) =>
  entrants.map((entrant) => ({ name, label: entrant.label, entrant })),
);

test.each(cases)('$name: $label answers rightly, with the marker that the load looks for', async ({ entrant }) => {
  expect(JSON.stringify(await resultOf(entrant))).toContain(entrant.load.marker);
});

const pairs = rateRows.flatMap(({ name, entrants }) => {
  const [plinth, floor] = ['plinth', 'floor'].map((wanted) => entrants.find(({ label }) => label === wanted));
  return plinth && floor ? [{ name, plinth, floor }] : [];
});

test.each(pairs)("$name: the floor's result is about as long as Plinth's", async ({ plinth, floor }) => {
  const lengthOf = async (entrant: Entrant) => JSON.stringify(await resultOf(entrant)).length;
  expect((await lengthOf(floor)) / (await lengthOf(plinth))).toBeCloseTo(1, 1);
});

test('row names are unique', () => {
  expect(new Set(rows.map(({ name }) => name)).size).toBe(rows.length);
});
