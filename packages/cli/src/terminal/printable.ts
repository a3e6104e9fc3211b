// Control characters, and the ones that reorder or break a line without being seen.
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  if (character === '\n' || character === '\t') return character;
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Someone else's text, with whatever a terminal would obey spelt out. Lines and tabs stay. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(ACTIVE, escaped);
}

/** Someone else's text, which cannot start a line of its own either. */
export function oneLine(text: unknown): string {
  return printable(String(text)).replace(/[\n\t][\n\t ]*/g, ' ');
}

/** JSON that parses to the same value and is safe to show. */
export function printableJson(value: unknown, indent: number = 2): string {
  return printable(JSON.stringify(value, null, indent) ?? 'null');
}
