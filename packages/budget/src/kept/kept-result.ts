import { quote } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';
import { keysOf, pointerTo } from '../json/pointer.js';
import { membersOf, type Span } from '../json/scan.js';
import { CHUNK, FINGERPRINTS, type Header, placeOf, type Run, type Runs, type TextHeader, WHOLE } from './format.js';
import { type Load, loadedText, storedText, type Text } from './text.js';

/** A part of a result: a span of its document, or of a string in that. */
export interface Part extends Span {
  readonly text: Text;
  readonly format: 'text' | 'json';
}

const isLong = ({ start, end }: Span) => end - start > CHUNK;
const indexOf = (key: string) => (/^(0|[1-9]\d*)$/.test(key) ? Number(key) : -1);

/** A result in storage, of which only what is asked for gets loaded. */
export class KeptResult {
  readonly header: Header;
  readonly #load: Load;
  readonly #document: Text;

  constructor(header: Header, load: Load) {
    this.header = header;
    this.#load = load;
    this.#document = storedText(load, WHOLE, header.length);
  }

  /** What a JSON pointer leads to. A string is given as its own text, without quotes and escapes. */
  async partAt(pointer: string): Promise<Part> {
    const { format, root, length } = this.header;
    const text = this.#document;
    if (pointer === '') return { text, format: format === 'text' ? 'text' : 'json', start: 0, end: length };
    if (format === 'text') throw new ToolError('This result is not JSON. Leave out `pointer`, and read it by lines.');

    let span = root;
    let reached = '';
    for (const key of keysOf(pointer)) {
      const member = await this.#memberOf(span, key);
      if (!member) throw new ToolError(`The value at ${quote(reached)} has no member ${quote(key)}.`);
      span = member;
      reached = pointerTo(reached, key);
    }
    if (!(await this.#isString(span))) return { text, format: 'json', ...span };
    const string = await this.#stringAt(span);
    return { text: string, format: 'text', start: 0, end: string.length };
  }

  async #isString({ start }: Span): Promise<boolean> {
    return (await this.#document.slice(start, start + 1)) === '"';
  }

  async #stringAt(span: Span): Promise<Text> {
    if (!isLong(span)) return loadedText(JSON.parse(await this.#document.slice(span.start, span.end)));
    const { length } = await this.#load<TextHeader>(`text:${span.start}`);
    return storedText(this.#load, String(span.start), length);
  }

  async #memberOf(span: Span, key: string): Promise<Span | undefined> {
    const bracket = await this.#document.slice(span.start, span.start + 1);
    if (bracket !== '[' && bracket !== '{') return undefined;
    const isObject = bracket === '{';
    const runs = isLong(span)
      ? await this.#runsThatMayHold(span, key)
      : [{ first: 0, start: span.start + 1, end: span.end - 1 }];
    // Of two members with one key the last counts, as it does for JSON.parse.
    for (const run of runs.toReversed()) {
      const member = await (isObject ? this.#findKey(run, key) : this.#findIndex(run, indexOf(key)));
      if (member) return member;
    }
    return undefined;
  }

  async #runsThatMayHold({ start }: Span, key: string): Promise<Run[]> {
    const { runs, buckets } = await this.#load<Runs>(`runs:${start}`);
    const index = indexOf(key);
    if (buckets === 0) return runs.filter(({ first }) => first <= index).slice(-1);
    const { bucket, fingerprint } = placeOf(key, buckets);
    const filed = await this.#load<number[]>(`keys:${start}:${bucket}`);
    return filed
      .filter((entry) => entry % FINGERPRINTS === fingerprint)
      .map((entry) => runs[Math.floor(entry / FINGERPRINTS)] as Run);
  }

  async #findIndex(run: Run, index: number): Promise<Span | undefined> {
    if (run.value) return index === run.first ? run.value : undefined;
    const member = membersOf(`[${await this.#document.slice(run.start, run.end)}]`)[index - run.first];
    return member && inDocument(member.value, run);
  }

  async #findKey(run: Run, key: string): Promise<Span | undefined> {
    const written = await this.#document.slice(run.start, run.value?.start ?? run.end);
    // A long value is not loaded: a stand-in follows its key.
    const member = membersOf(`{${written}${run.value ? '0' : ''}}`).findLast((one) => one.key === key);
    return member && (run.value ?? inDocument(member.value, run));
  }
}

/** Moves a span from a run that has been put in brackets to the document. */
function inDocument({ start, end }: Span, run: Run): Span {
  return { start: run.start + start - 1, end: run.start + end - 1 };
}
