import { usage } from '../failure.js';
import { some } from '../terminal/wording.js';

/** The servers that `--server` leaves: the one that it names, or all. */
export function chooseServers<Server extends { readonly name: string }>(
  servers: readonly Server[],
  chosen: string | undefined,
): readonly Server[] {
  if (chosen === undefined) return servers;
  const found = servers.filter(({ name }) => name === chosen);
  if (found.length > 0) return found;
  throw usage(`There is no server "${chosen}". The app has: ${some(servers.map(({ name }) => name))}.`);
}
