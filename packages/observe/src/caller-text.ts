const UNPRINTABLE = /[\p{Cc}\p{Cs}]/gu;

/** A caller's text, made short and storable: one NUL or half a surrogate pair would fail a database's whole batch. */
export function callerText(value: unknown, longest = 200): string | undefined {
  if (typeof value !== 'string') return undefined;
  // A slice would keep all of a huge string alive for as long as its record waits.
  const short = value.length > longest ? [...value.slice(0, longest), '…'].join('') : value;
  return short.replace(UNPRINTABLE, '\uFFFD');
}
