import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { App } from '@plinth-mcp/server';
import type { ServeOptions, Serving, serveHttp } from '@plinth-mcp/transport/node';
import { exportedApp } from './exported-app.js';
import { instrument } from './instrument.js';
import { importWith, type StandIns } from './intercept.js';
import { notify, type Order } from './messages.js';

type Servable = Parameters<typeof serveHttp>[0];

const NEVER = new Promise<never>(() => {});

/** Runs a user's module and finds its app, whether the module exports it, serves it or only creates it. */
export class Host {
  readonly #order: Order;
  readonly #apps = new Set<App>();
  readonly #servings: Serving[] = [];
  #onCreated = () => {};
  #onHandedOver = (_app: App) => {};
  #servesItself = false;
  #isMounted = false;
  /** Ours, until the module turns out to serve the app itself. */
  #fallback: Promise<Serving> | undefined;

  constructor(order: Order) {
    this.#order = order;
  }

  async start(): Promise<void> {
    const handedOver = new Promise<App>((resolve) => {
      this.#onHandedOver = resolve;
    });
    const app = await Promise.race([handedOver, this.#run()]);
    this.#apps.add(app);
    const { purpose, port = Number(process.env.PORT || 3000) } = this.#order;
    if (this.#servesItself) return;
    if (purpose === 'describe' || (purpose === 'dev' && this.#isMounted)) return this.#announce(app, {});
    const serve = await this.#findServeHttp();
    if (this.#servesItself) return;
    this.#fallback = this.#listen(serve, app, { port: purpose === 'dev' ? port : 0 }, app);
    await this.#fallback;
  }

  async close(): Promise<void> {
    await Promise.all(this.#servings.map((serving) => serving.close()));
    await Promise.all([...this.#apps].map((app) => app.close()));
  }

  async #run(): Promise<App> {
    const created = new Promise<void>((resolve) => {
      this.#onCreated = resolve;
    });
    const exported = await exportedApp(await importWith(pathToFileURL(this.#order.file).href, this.#standIns()));
    if (exported) return exported;
    // A `main()` that nothing awaits may still be on its way.
    await created;
    await setImmediate();
    const [app, another] = this.#apps;
    if (another && !this.#servesItself) throw 'It creates several apps. Make one of them its default export.';
    return app as App;
  }

  #standIns(): StandIns {
    const { purpose, port } = this.#order;
    return {
      createApp: async (real, options) => {
        const app = await real(instrument(options, purpose));
        this.#apps.add(app);
        this.#onCreated();
        return app;
      },
      serveHttp: async (real, servable, options) => {
        const app = this.#appOf(servable);
        if (purpose !== 'dev') {
          this.#onHandedOver(app);
          // What follows would only announce an address on which nothing listens.
          return NEVER;
        }
        const chosen = port === undefined || this.#servesItself ? {} : { port };
        this.#servesItself = true;
        await (await this.#fallback)?.close();
        return this.#listen(real, servable, { ...options, ...chosen }, app);
      },
      createListener: (real, ...given) => {
        this.#isMounted = true;
        return real(...given);
      },
      serveStdio: (_real, server) => {
        this.#onHandedOver(this.#appOf(server));
        return { closed: NEVER, close: async () => {} };
      },
    };
  }

  #appOf(servable: Servable): App {
    if ('describe' in servable) return servable as App;
    const app = [...this.#apps].find(({ servers }) => Object.values<unknown>(servers).includes(servable));
    if (!app) throw new TypeError('serveHttp and serveStdio take what createApp gives, once it has been awaited');
    return app;
  }

  /** The module's own copy, if it has one, knows the errors of the module's own servers. */
  async #findServeHttp(): Promise<typeof serveHttp> {
    let path: string;
    try {
      path = createRequire(this.#order.file).resolve('@plinth-mcp/transport/node');
    } catch {
      path = createRequire(import.meta.url).resolve('@plinth-mcp/transport/node');
    }
    return (await import(pathToFileURL(path).href)).serveHttp;
  }

  async #listen(serve: typeof serveHttp, servable: Servable, options: ServeOptions, app: App): Promise<Serving> {
    const serving = await serve(servable, { ...options, signals: false });
    this.#servings.push(serving);
    await this.#announce(app, serving.urls);
    return serving;
  }

  async #announce(app: App, urls: Serving['urls']): Promise<void> {
    // From here on the command decides when this process ends. After Ctrl-C, it first cancels what it has started.
    process.on('SIGINT', () => {});
    process.channel?.ref();
    await notify({ plinth: 'booted', description: app.describe(), urls });
  }
}
