const NEWLINE = 0x0a;
const isSpace = (byte: number) => byte === 0x20 || byte === 0x0d || byte === 0x09;

/** Cuts a stream of bytes into lines. It keeps no more than one line's limit, and skips blank lines. */
export class LineReader {
  readonly #limit: number;
  readonly #onLine: (line: Uint8Array) => void;
  readonly #onTooLong: () => void;
  #parts: Buffer[] = [];
  #size = 0;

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
    const line = this.#parts.length > 1 ? Buffer.concat(this.#parts) : this.#parts[0];
    this.#parts = [];
    this.#size = 0;
    if (line && !line.every(isSpace)) this.#onLine(line);
  }

  #add(part: Buffer): void {
    if (this.#size > this.#limit) return;
    this.#size += part.length;
    if (this.#size <= this.#limit) this.#parts.push(part);
    else {
      this.#parts = [];
      this.#onTooLong();
    }
  }
}
