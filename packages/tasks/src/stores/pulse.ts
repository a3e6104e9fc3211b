const MAX_GAP_BEATS = 3;
const STEADY_BEATS = 2;

/**
 * This process's own heartbeats. After an outage or a stall every worker looks dead, so a process may call others dead
 * only once its own beats have been getting through for a while.
 */
export class Pulse {
  readonly #beatMs: number;
  #last: number;
  #steadySince: number;

  constructor(beatMs: number) {
    this.#beatMs = beatMs;
    this.#last = Date.now();
    this.#steadySince = this.#last;
  }

  get isSteady(): boolean {
    return !this.#hasLapsed && this.#last - this.#steadySince >= STEADY_BEATS * this.#beatMs;
  }

  /** Notes a beat that reached the database. */
  beat(): void {
    if (this.#hasLapsed) this.#steadySince = Date.now();
    this.#last = Date.now();
  }

  get #hasLapsed(): boolean {
    return Date.now() - this.#last > MAX_GAP_BEATS * this.#beatMs;
  }
}
