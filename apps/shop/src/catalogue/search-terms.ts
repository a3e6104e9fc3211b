// A word is a run of letters and digits, one Chinese or Japanese character, or one symbol such as % or _.
const WORD = /\p{Ideographic}|(?:(?!\p{Ideographic})[\p{L}\p{N}])+|[\p{S}%_#\\]/gu;
const LONGEST_TERM = 24;
// Letters that Unicode does not split into a base letter and an accent.
const PLAIN: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

function words(text: string): string[][] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
  return (plain.match(WORD) ?? []).map((word) => [...word].slice(0, LONGEST_TERM));
}

/** Every beginning of every word of a product's name and SKU, without case or accents. */
export function indexTerms({ name, sku }: { name: string; sku: string }): string[] {
  const prefixes = words(`${name} ${sku}`).flatMap((word) => word.map((_, end) => word.slice(0, end + 1).join('')));
  return [...new Set(prefixes)];
}

/** The terms that a product must have to match a query. A plural s is dropped, so "mugs" finds a mug. */
export function queryTerms(query: string): string[] {
  return words(query).map((word) => word.join('').replace(/(?<=\p{L}{3})s$/u, ''));
}
