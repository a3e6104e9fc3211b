import { ByteBuffer } from '../byte-buffer.js';
import { PEEK_BYTES } from './peek-id.js';

const NEWLINE = 0x0a;
const isSpace = (byte: number) => byte === 0x20 || byte === 0x0d || byte === 0x09;

/** Hears the first bytes of a line that has passed the limit. What it returns later hears the line's last bytes. */
type OnTooLong = (start: Uint8Array) => ((end: Uint8Array) => void) | undefined;

/** Cuts a stream of bytes into lines. It keeps no more than one line's limit, and skips blank lines. */
export class LineReader {
  readonly #limit: number;
  readonly #onLine: (line: Uint8Array) => void;
  readonly #onTooLong: OnTooLong;
  #line = new ByteBuffer();
  /** Present for the rest of a line that is too long. */
  #skipped: { end: Uint8Array; readonly onEnd: ReturnType<OnTooLong> } | undefined;

  constructor(limit: number, onLine: (line: Uint8Array) => void, onTooLong: OnTooLong) {
    this.#limit = limit;
    this.#onLine = onLine;
    this.#onTooLong = onTooLong;
  }

  /** Reads from `start` to the end of the next line or of the chunk, and returns where it stopped. */
  read(chunk: Buffer, start: number): number {
    const end = chunk.indexOf(NEWLINE, start);
    this.#add(chunk.subarray(start, end === -1 ? chunk.length : end));
    if (end === -1) return chunk.length;
    this.endLine();
    return end + 1;
  }

  endLine(): void {
    const line = this.#line.bytes;
    const skipped = this.#skipped;
    this.#line = new ByteBuffer();
    this.#skipped = undefined;
    if (skipped) skipped.onEnd?.(skipped.end);
    else if (!line.every(isSpace)) this.#onLine(line);
  }

  #add(part: Buffer): void {
    if (this.#skipped) this.#skipped.end = endOf(this.#skipped.end, part);
    else if (this.#line.size + part.length <= this.#limit) this.#line.add(part);
    else {
      const { bytes } = this.#line;
      const start = Buffer.concat([bytes, part], Math.min(bytes.length + part.length, PEEK_BYTES));
      this.#line = new ByteBuffer();
      this.#skipped = { end: endOf(bytes, part), onEnd: this.#onTooLong(start) };
    }
  }
}

function endOf(earlier: Uint8Array, later: Uint8Array): Uint8Array {
  return Buffer.concat([earlier.subarray(-PEEK_BYTES), later.subarray(-PEEK_BYTES)]).subarray(-PEEK_BYTES);
}
