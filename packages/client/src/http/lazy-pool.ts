import type { Dispatcher } from 'undici';
import type { Post } from './post.js';

/** A pool of connections that loads undici, which takes longer than all the rest and which only HTTP clients need. */
export class LazyPool {
  readonly #loading: Promise<Dispatcher>;
  #pool: Dispatcher | undefined;

  constructor(origin: string) {
    this.#loading = import('undici').then(({ Pool }) => {
      this.#pool = new Pool(origin);
      return this.#pool;
    });
  }

  dispatch(options: Dispatcher.DispatchOptions, post: Post): void {
    if (this.#pool) this.#pool.dispatch(options, post);
    else this.#loading.then((pool) => pool.dispatch(options, post)).catch((error) => post.onResponseError(null, error));
  }

  async destroy(): Promise<void> {
    await (await this.#loading).destroy();
  }
}
