import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexTerms, queryTerms } from './search-terms.js';

function finds(query: string, name: string) {
  const terms = indexTerms({ name, sku: 'X-1' });
  return queryTerms(query).every((term) => terms.includes(term));
}

test.each([
  ['CREPE', 'Crêpe Pan', true],
  ['cre\u0302pe', 'Crêpe Pan', true],
  ['smorrebrod strasse', 'Smørrebrød, Straße 5', true],
  ['茶', '日本茶碗', true],
  ['mugs, blue', 'Blue Mug', true],
  ['x-1', 'Blue Mug', true],
  ['100%', '100% Cotton', true],
  ['100%', '1000 Pieces', false],
  ['m_g', 'Blue Mug', false],
])('%j finds %j: %s', (query, name, found) => {
  expect(finds(query, name)).toBe(found);
});

test('any name finds itself, through terms that the database can hold', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (name) => {
      expect(finds(name, name)).toBe(true);
      expect(indexTerms({ name, sku: '' }).join('')).not.toMatch(/\0|\p{Surrogate}/u);
    }),
    { seed: 1 },
  );
});
