import type { Provider } from '../services/provider.js';
import type { Capability } from './capability.js';

/** Capabilities from outside the app. Each goes to the server that it names, else to the one with `hostsPlugins`. */
export interface Plugin {
  readonly name: string;
  readonly capabilities: readonly Capability[];
  readonly providers?: readonly Provider[];
}

/** Defines a plugin. */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}
