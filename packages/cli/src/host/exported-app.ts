import type { App } from '@plinth-mcp/server';

/** What to tell someone whose module gave no app. */
export const NO_APP = `It has no app. Export the one that createApp returns:

  export default await createApp({ info, capabilities });

A promise of an app, a function that returns one, or an export named "app" works too.`;

function isApp(value: unknown): value is App {
  const { describe, servers } = Object(value) as App;
  return typeof describe === 'function' && typeof servers === 'object';
}

/** The app that a module exports, if it does. */
export async function exportedApp(exports: Record<string, unknown>): Promise<App | undefined> {
  // What was compiled to CommonJS has its exports one level down.
  const own = Object(exports.default).__esModule ? (exports.default as typeof exports) : exports;
  const candidates = await Promise.all([own.default, own.app]);
  const ready = candidates.find(isApp);
  if (ready) return ready;
  // A function with parameters, such as an Express app, is not ours to call.
  const factory = candidates.find((value) => typeof value === 'function' && value.length === 0);
  const made = await (factory as (() => unknown) | undefined)?.();
  return isApp(made) ? made : undefined;
}
