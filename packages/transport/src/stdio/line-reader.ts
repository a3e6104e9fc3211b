import { ByteBuffer } from '../byte-buffer.js';

const NEWLINE = 0x0a;
const isSpace = (byte: number) => byte === 0x20 || byte === 0x0d || byte === 0x09;

/** Cuts a stream of bytes into lines. It keeps no more than one line's limit, and skips blank lines. */
export class LineReader {
  readonly #limit: number;
  readonly #onLine: (line: Uint8Array) => void;
  readonly #onTooLong: () => void;
  /** Absent for the rest of a line that is too long. */
  #line: ByteBuffer | undefined = new ByteBuffer();

  constructor(limit: number, onLine: (line: Uint8Array) => void, onTooLong: () => void) {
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
    const line = this.#line?.bytes;
    this.#line = new ByteBuffer();
    if (line && !line.every(isSpace)) this.#onLine(line);
  }

  #add(part: Buffer): void {
    if (!this.#line) return;
    if (this.#line.size + part.length <= this.#limit) this.#line.add(part);
    else {
      this.#line = undefined;
      this.#onTooLong();
    }
  }
}
