import { methodNotFound } from '@plinth-mcp/envelope';
import type { RequestHandler } from '../api/request.js';
import type { Method } from '../dispatch/runtime.js';
import { callTool } from './call-tool.js';
import { complete } from './complete.js';
import { discover } from './discover.js';
import { answers, FEATURE_OF } from './features.js';
import { getPrompt } from './get-prompt.js';
import { listen } from './listen.js';
import { listMethod } from './lists.js';
import { readResource } from './read-resource.js';
import { useMethod } from './use.js';

type Build = (handler: RequestHandler | undefined) => Method;

const absent: Method = ({ method }) => {
  throw methodNotFound(method);
};

const replaceable =
  (builtIn: Method): Build =>
  (handler) =>
    handler ? (job) => handler(job, async () => builtIn(job)) : builtIn;

const BUILT_IN = new Map<string, Build>([
  ['server/discover', replaceable(discover)],
  ['tools/list', (handler) => listMethod({ kind: 'tool', member: 'tools', key: 'name' }, handler)],
  ['tools/call', (handler) => useMethod(callTool, handler)],
  ['prompts/list', (handler) => listMethod({ kind: 'prompt', member: 'prompts', key: 'name' }, handler)],
  ['prompts/get', (handler) => useMethod(getPrompt, handler)],
  ['resources/list', (handler) => listMethod({ kind: 'resource', member: 'resources', key: 'uri' }, handler)],
  [
    'resources/templates/list',
    (handler) => listMethod({ kind: 'template', member: 'resourceTemplates', key: 'uriTemplate' }, handler),
  ],
  ['resources/read', (handler) => useMethod(readResource, handler)],
  ['completion/complete', (handler) => useMethod(complete, handler)],
  ['subscriptions/listen', replaceable((job) => (job.runtime.options.subscriptions ? listen(job) : absent(job)))],
]);

/** A server's methods by name: the built-in ones, and those that its request handlers add or replace. */
export function buildMethods(handlers: ReadonlyMap<string, RequestHandler>): Map<string, Method> {
  const methods = new Map<string, Method>();
  for (const name of new Set([...BUILT_IN.keys(), ...handlers.keys()])) {
    const method = (BUILT_IN.get(name) ?? replaceable(absent))(handlers.get(name));
    const feature = FEATURE_OF.get(name);
    methods.set(name, feature ? (job) => (answers(job, feature) ? method(job) : absent(job)) : method);
  }
  return methods;
}
