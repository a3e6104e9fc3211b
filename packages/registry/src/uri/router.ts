import { LiteralIndex } from './literal-index.js';
import { encodeRawText, type Pattern } from './parse-template.js';
import type { UriTemplate } from './template.js';
import { UriError } from './uri-error.js';
import type { VariableValues } from './variables.js';

/** Finds the route of a URI. Throws `UriError`, with `route` set, if the URI matches but a variable is bad. */
export type Router<T> = (uri: string) => { route: T; variables: VariableValues } | undefined;

/** Makes a router in which the most specific template wins, whatever the order of `routes`. */
export function createRouter<T>(routes: readonly (readonly [UriTemplate, T])[]): Router<T> {
  const ranked = routes
    .map(([template, route]) => ({ template, route, rank: specificity(template) }))
    .sort((a, b) => compareRanks(a.rank, b.rank) || (a.template.source < b.template.source ? -1 : 1));
  const index = new LiteralIndex();
  for (const [position, { template }] of ranked.entries()) index.add(literalsOf(template), position);

  return (uri) => {
    for (const position of index.find(encodeRawText(uri))) {
      const { template, route } = ranked[position] as (typeof ranked)[number];
      try {
        const variables = template.match(uri);
        if (variables) return { route, variables };
      } catch (error) {
        if (error instanceof UriError) error.route = route;
        throw error;
      }
    }
    return undefined;
  };
}

/** Literals that every matching URI has in this order. Parameters come in any order, so only one of them counts. */
function literalsOf({ parsed: { path, shortPath = path, query = [], fragment } }: UriTemplate): string[] {
  const inPattern = ({ prefix, slots }: Pattern) => [prefix, ...slots.map((slot) => slot.after)];
  const inQuery = query.flatMap((one) => ('fixed' in one && one.fixed ? `${one.key}=${one.fixed}` : []));
  return [...inPattern(shortPath), ...inQuery.slice(0, 1), ...(fragment ? inPattern(fragment) : [])];
}

/** Measures of how little a template matches, the weightiest first. */
function specificity(template: UriTemplate): number[] {
  const { path, query = [], fragment } = template.parsed;
  return [
    literalsOf(template).join('').length,
    -path.slots.filter((slot) => !slot.stops.includes('/'.charCodeAt(0))).length,
    query.filter((parameter) => 'fixed' in parameter || parameter.required).length + (fragment ? 1 : 0),
    path.prefix.length,
    -path.slots.filter((slot) => slot.separator).length,
    query.length,
  ];
}

function compareRanks(a: readonly number[], b: readonly number[]): number {
  const first = a.findIndex((measure, index) => measure !== b[index]);
  return (b[first] ?? 0) - (a[first] ?? 0);
}
