import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createRouter } from './router.js';
import { compileTemplate } from './template.js';

const routerOf = (sources: string[]) => createRouter(sources.map((source) => [compileTemplate(source), source]));

test('the most specific template wins in any order', () => {
  const winners = {
    'x://{+path}': 'x://a/b/c',
    'x://{name}': 'x://a',
    'x://{name}.json': 'x://a.json',
    'x://{a}/{b}': 'x://a/b',
    'x://users/{id}': 'x://users/1',
    'x://users/{id}{/rest*}': 'x://users/1/2',
    'x://find{?q}': 'x://find?q=1',
    'x://find?kind=book{&q}': 'x://find?q=1&kind=book',
    'x://café/{a}': 'x://café/1',
  };
  const sources = Object.keys(winners);
  const property = fc.property(fc.shuffledSubarray(sources, { minLength: sources.length }), (shuffled) => {
    const route = routerOf(shuffled);
    for (const [source, uri] of Object.entries(winners)) expect(route(uri)?.route).toBe(source);
    expect(route('y://a')).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('finds a route whenever some template matches', () => {
  const text = (maxLength: number) => fc.string({ unit: fc.constantFrom('a', 'b', '/'), minLength: 1, maxLength });
  const source = fc
    .tuple(fc.array(text(2), { minLength: 1, maxLength: 3 }), fc.constantFrom('', '{z}', '{+z}', '{/z*}'))
    .map(([literals, end]) => literals.map((literal, i) => (i ? `{v${i}}${literal}` : literal)).join('') + end);
  const property = fc.property(fc.array(source, { maxLength: 10 }), text(8), (sources, uri) => {
    const matching = sources.filter((one) => compileTemplate(one).match(uri));
    const found = routerOf(sources)(uri);
    if (matching.length === 0) expect(found).toBeUndefined();
    else expect(matching).toContain(found?.route);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each(['x://r#/{id}', 'x://{id}/r#', 'x://{+id}.r#.{b}', 'x://{id}?kind=r#'])(
  'tries few of a thousand templates like %s',
  (shape) => {
    const templates = Array.from({ length: 1000 }, (_, index) => compileTemplate(shape.replace('#', String(index))));
    const spies = templates.map((template) => vi.spyOn(template, 'match'));
    const route = createRouter(templates.map((template, index) => [template, index]));
    expect(route(shape.replace('#', '731').replace(/\{.*?\}/g, 'v'))?.route).toBe(731);
    expect(spies.filter((spy) => spy.mock.calls.length > 0)).toHaveLength(1);
  },
);

test('a bad variable is reported with the route that won', () => {
  expect(() => routerOf(['x://{+any}', 'x://files/{+path}'])('x://files/../a')).toThrow(
    expect.objectContaining({ name: 'UriError', route: 'x://files/{+path}' }),
  );
});
