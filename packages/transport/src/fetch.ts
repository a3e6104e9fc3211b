export { createFetchHandler, type FetchHandler, type FetchOptions } from './fetch/fetch-handler.js';
export type { HttpOptions } from './http/options.js';
