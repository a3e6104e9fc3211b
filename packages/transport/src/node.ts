export type { HttpOptions } from './http/options.js';
export { createListener, type Listener } from './node/listener.js';
export { type ServeOptions, type Serving, serveHttp } from './node/serve-http.js';
