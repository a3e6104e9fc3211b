import { SchemaError } from '@plinth-mcp/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileTemplate } from './template.js';
import { UriError } from './uri-error.js';

test.each([
  ['x://{name}.json', 'x://a.b.json', { name: 'a.b' }],
  ['x://{a}', 'x://a%2Fb%2520', { a: 'a/b%20' }],
  ['x://{a}', 'x://a/b', undefined],
  ['x://{a}', 'x://a?b', undefined],
  ['x://{a}', 'x://', undefined],
  ['x://{a}', 'x://..a..', { a: '..a..' }],
  ['x://{a}/b', 'x://%zz/c', undefined],
  ['x://{+path}/raw', 'x://a/raw/b/raw', { path: 'a/raw/b' }],
  ['x://{a,b}', 'x://1,2', { a: '1', b: '2' }],
  ['x://f{/a,b}{.ext}', 'x://f/1/2.tar.gz', { a: '1', b: '2.tar', ext: 'gz' }],
  ['x://f{/path*}', 'x://f/a/b%2Fc', { path: ['a', 'b/c'] }],
  ['x://f{/path*}', 'x://f', { path: [] }],
  ['x://f{/path*}', 'x://fg', undefined],
  ['x://{tags*}', 'x://a,b', { tags: ['a', 'b'] }],
  ['x://{a}{#part}', 'x://a#b/c', { a: 'a', part: 'b/c' }],
  ['x://s{?a,b}', 'x://s', {}],
  ['x://s{?a,b}', 'x://s?b=2&other=1&a=../%20', { a: '../ ', b: '2' }],
  ['x://s{?tag*}', 'x://s?tag=a&tag=b', { tag: ['a', 'b'] }],
  ['x://{+path}{?v}', 'x://a/b?v=1', { path: 'a/b', v: '1' }],
  ['x://s?kind=book{&page}', 'x://s?page=2&kind=book', { page: '2' }],
  ['x://s?kind=book{&page}', 'x://s?kind=film', undefined],
  ['x://s?q={text}', 'x://s?q=a', { text: 'a' }],
  ['x://s?q={text}', 'x://s', undefined],
  ['x://café/{a}', 'x://caf%C3%A9/é 😀', { a: 'é 😀' }],
])('%s reads %s', (template, uri, variables) => {
  expect(compileTemplate(template).match(uri)).toEqual(variables);
});

test.each([
  ['x://{a}', 'x://100%', 'broken percent escape'],
  ['x://s{?a}', 'x://s?a=%FF', 'broken percent escape'],
  ['x://s{?a}', 'x://s?a=1&a=2', 'more than one value'],
  ['x://{a}', 'x://%2e%2E', '".." segment'],
  ['x://{a}', 'x://b%5C..%5Cc', '".." segment'],
  ['x://{+a}', 'x://b/../c', '".." segment'],
  ['x://f{/a*}', 'x://f/b/..', '".." segment'],
  ['x://f{.a*}', 'x://f.b%2F%2E%2E', '".." segment'],
  ['x://{a}', 'x://b%00', 'NUL'],
  ['x://{a}', 'x://b\0', 'NUL'],
])('%s refuses %j', (template, uri, message) => {
  const match = () => compileTemplate(template).match(uri);
  expect(match).toThrow(UriError);
  expect(match).toThrow(message);
});

test.each([
  '',
  'x://{a',
  'x://a}',
  'x://{}',
  'x://{a:3}',
  'x://{;a}',
  'x://{a}{b}',
  'x://{a}/{a}',
  'x://{?a}/b',
  'x://{&a}',
  'x:{/a*}{/b*}',
])('the template %j is refused', (template) => {
  expect(() => compileTemplate(template)).toThrow(SchemaError);
});

test('agrees with a backtracking regular expression', () => {
  const text = (maxLength: number) => fc.string({ unit: fc.constantFrom('a', '-', '/'), minLength: 1, maxLength });
  const parts = fc.array(fc.record({ wide: fc.boolean(), value: text(4), after: text(2) }), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(parts, fc.boolean(), (slots, endsInVariable) => {
    const write = (variable: (slot: (typeof slots)[number], index: number) => string) =>
      `x:${slots.map((slot, i) => variable(slot, i) + (endsInVariable && i === slots.length - 1 ? '' : slot.after)).join('')}`;
    const uri = write(({ value }) => value);
    const groups = new RegExp(`^${write(({ wide }, i) => `(?<v${i}>${wide ? '.' : '[^/]'}+)`)}$`).exec(uri)?.groups;
    expect(compileTemplate(write(({ wide }, i) => `{${wide ? '+' : ''}v${i}}`)).match(uri)).toEqual(
      groups && { ...groups },
    );
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('reads back whatever text was expanded', () => {
  const template = compileTemplate('x://{a}/{b,c}{?q}');
  const text = fc.string({ unit: 'grapheme', minLength: 1 }).filter((value) => !/\.\.|\0/.test(value));
  const property = fc.property(text, text, text, text, (...values) => {
    const [a, b, c, q] = values.map(encodeURIComponent);
    expect(Object.values(template.match(`x://${a}/${b},${c}?q=${q}`) ?? {})).toEqual(values);
  });
  fc.assert(property, { seed: 1 });
});

test.each(['x:{a}-{b}-{c}-{d}-{e}!', 'x:{+a}-{b}-{+c}-{d}!{+e}'])('%s does not backtrack without end', (source) => {
  const started = process.cpuUsage();
  expect(compileTemplate(source).match(`x:${'-'.repeat(80_000)}/`)).toBeUndefined();
  expect(process.cpuUsage(started).user / 1000).toBeLessThan(1000);
});
