export {
  after,
  attempt,
  deepFreeze,
  isolatesRequests,
  isPromise,
  LONGEST_TIMER,
  type MaybePromise,
} from '@plinth-mcp/envelope/unstable';
export { keepAccepted } from './loaders/keep-accepted.js';
export { addSource, type Source, sourcesOf } from './replay/sources.js';
export { markFinal } from './request/mark-final.js';
export { canonicalJson } from './toolkit/canonical-json.js';
export { outermostOf } from './toolkit/outermost.js';
export { requestOf } from './toolkit/request-of.js';
export { servedTool } from './toolkit/served-tool.js';
export { wholeNumber } from './toolkit/whole-number.js';
export { within } from './toolkit/within.js';
