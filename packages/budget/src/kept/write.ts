import type { ResultDocument } from '../document.js';
import { type Container, containersIn, membersIn, type Span, trimmed } from '../json/scan.js';
import { countLineFeeds, countLines } from '../lines.js';
import { CHUNK, FINGERPRINTS, type Header, placeOf, type Run, type Runs, type TextHeader, WHOLE } from './format.js';

type Written = Generator<readonly [name: string, json: string]>;

const KEYS_PER_BUCKET = 1024;

const record = (name: string, value: unknown) => [name, JSON.stringify(value)] as const;

/** The records of a document. */
export function* recordsOf(
  { format, text }: ResultDocument,
  facts: Omit<Header, 'format' | 'length' | 'root'>,
): Written {
  const root = trimmed(text, { start: 0, end: text.length });
  yield record('header', { ...facts, format, length: text.length, root } satisfies Header);
  yield* textRecords(WHOLE, text);
  if (format === 'text') return;
  yield* stringRecords(text, root);
  for (const marks of containersIn(text, CHUNK)) yield* containerRecords(text, marks);
}

function* textRecords(name: string, text: string): Written {
  const lineFeeds: number[] = [];
  for (let start = 0; start < text.length; start += CHUNK) {
    const chunk = text.slice(start, start + CHUNK);
    yield record(`text:${name}:${lineFeeds.length}`, chunk);
    lineFeeds.push((lineFeeds.at(-1) ?? 0) + countLineFeeds(chunk));
  }
  yield record(`text:${name}`, { length: text.length, lines: countLines(text), lineFeeds } satisfies TextHeader);
}

/** A long string is kept a second time without its escapes, to be read by lines. */
function* stringRecords(json: string, { start, end }: Span): Written {
  if (json[start] === '"' && end - start > CHUNK) yield* textRecords(String(start), JSON.parse(json.slice(start, end)));
}

function* containerRecords(json: string, marks: Container): Written {
  const offset = marks[0] as number;
  const keyCount = json[offset] === '{' ? (marks.length - 1) / 2 : 0;
  const buckets = Array.from({ length: Math.ceil(keyCount / KEYS_PER_BUCKET) }, () => new Set<number>());
  const runs: { -readonly [Key in keyof Run]: Run[Key] }[] = [];

  let index = 0;
  for (const { key, value, start, end } of membersIn(json, marks)) {
    const last = runs.at(-1);
    if (last && end - last.start <= CHUNK) last.end = end;
    else runs.push({ first: index, start, end, value: end - start > CHUNK ? value : undefined });
    if (end - start > CHUNK) yield* stringRecords(json, value);
    index++;
    if (key === undefined) continue;
    const { bucket, fingerprint } = placeOf(key, buckets.length);
    buckets[bucket]?.add((runs.length - 1) * FINGERPRINTS + fingerprint);
  }

  yield record(`runs:${offset}`, { runs, buckets: buckets.length } satisfies Runs);
  for (const [index, bucket] of buckets.entries()) yield record(`keys:${offset}:${index}`, [...bucket]);
}
