export { LineReader } from './stdio/line-reader.js';
export { type StdioOptions, type StdioServing, serveStdio } from './stdio/serve-stdio.js';
