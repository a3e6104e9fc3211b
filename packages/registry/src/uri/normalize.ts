const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const ESCAPE_OR_ILLEGAL = /%[\da-f]{2}|[^\w!#$%&'()*+,./:;=?@[\]~\p{Surrogate}-]/giu;
/** Characters that mean the same whether or not they are percent-encoded. */
const PLAIN = /[\w!$'()*.:@~-]/;
/** Most URIs need no change, and finding that out takes a fraction of the time of two replacements. */
const NORMAL = /^[a-z][a-z\d+.-]*:[\w./:=?&-]*$/;

/** One spelling for all URIs that differ only in percent-encoding, or in the letter case of their scheme. */
export function normalizeUri(uri: string): string {
  if (NORMAL.test(uri)) return uri;
  return uri.replace(SCHEME, (scheme) => scheme.toLowerCase()).replace(ESCAPE_OR_ILLEGAL, respell);
}

function respell(text: string): string {
  if (!text.startsWith('%')) return encodeURIComponent(text);
  const character = String.fromCharCode(Number.parseInt(text.slice(1), 16));
  return PLAIN.test(character) ? character : text.toUpperCase();
}
