const EMPTY = new Uint8Array();

/** Joins chunks as they come. A list of them would let a sender of single bytes fill the heap with small objects. */
export class ByteBuffer {
  size = 0;
  #bytes: Uint8Array = EMPTY;

  get bytes(): Uint8Array {
    return this.#bytes.length === this.size ? this.#bytes : this.#bytes.subarray(0, this.size);
  }

  add(chunk: Uint8Array): void {
    const size = this.size + chunk.length;
    if (this.size === 0) this.#bytes = chunk;
    else {
      if (size > this.#bytes.length) {
        const larger = new Uint8Array(Math.max(size, this.size * 2));
        larger.set(this.bytes);
        this.#bytes = larger;
      }
      this.#bytes.set(chunk, this.size);
    }
    this.size = size;
  }
}
