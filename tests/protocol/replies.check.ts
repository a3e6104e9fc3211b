import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { MetaKey } from '@plinth-mcp/envelope';
import { serveHttp } from '@plinth-mcp/transport/node';
import { serveStdio } from '@plinth-mcp/transport/stdio';
import { afterAll, expect, test } from 'vitest';
import { type Changes, post } from '../transports/http.fixture.js';
import { call, type Loose, read, request } from '../transports/messages.fixture.js';
import { parseLines, until } from '../transports/serve.fixture.js';
import { createTalkativeApp } from './app.fixture.js';
import { faultsOf, membersOf } from './specification.fixture.js';

const app = await createTalkativeApp();
const { url, close } = await serveHttp(app, { port: 0, signals: false });
afterAll(close);

const capabilities = { elicitation: { form: {}, url: {} }, sampling: {}, roots: {} };
const completion = { ref: { type: 'ref/prompt', name: 'greet' }, argument: { name: 'tone', value: 'w' } };

// A response's own definition also allows `input_required`, which almost any result satisfies.
test.each<[string, Loose]>([
  ['DiscoverResult', request('server/discover')],
  ['ListToolsResult', request('tools/list')],
  ['ListPromptsResult', request('prompts/list')],
  ['ListResourcesResult', request('resources/list')],
  ['ListResourceTemplatesResult', request('resources/templates/list')],
  ...['structured', 'array', 'nothing', 'content', 'refuse'].map((name): Loose => ['CallToolResult', call(name)]),
  ['CallToolResult', call('structured', { count: 'wrong' })],
  ['GetPromptResult', request('prompts/get', { name: 'greet', arguments: { tone: 'dry' } })],
  ...['text', 'bytes', 'pages/a'].map((path): Loose => ['ReadResourceResult', read(`docs://${path}`)]),
  ['CompleteResult', request('completion/complete', completion)],
  ['InputRequiredResult', request('tools/call', { name: 'ask', _meta: { [MetaKey.capabilities]: capabilities } })],
])('a %s (%#)', async (definition, message) => {
  const { messages, result } = await post(url, message);
  expect(faultsOf('JSONRPCResultResponse', messages[0])).toEqual([]);
  expect(faultsOf(definition, result)).toEqual([]);
  expect(result.resultType).toBe(definition === 'InputRequiredResult' ? 'input_required' : 'complete');
  expect(faultsOf(definition, { ...result, resultType: undefined })).not.toEqual([]);
});

test('the last page of a list', async () => {
  const { nextCursor: cursor } = (await post(url, request('tools/list'))).result;
  expect(cursor).toBeTypeOf('string');
  expect(faultsOf('ListToolsResult', (await post(url, request('tools/list', { cursor }))).result)).toEqual([]);
});

// The schema defines the protocol's own errors as whole responses, and JSON-RPC's as their `error` member.
test.each<[string, 'error' | 'response', Loose, Changes?]>([
  ['ParseError', 'error', call('array'), { body: '{' }],
  ['InvalidRequestError', 'error', [call('array')]],
  ['InvalidRequestError', 'error', call('array'), { headers: { origin: 'https://example.test' } }],
  ['MethodNotFoundError', 'error', request('ping')],
  ['InvalidParamsError', 'error', read('docs://unknown')],
  ['InternalError', 'error', call('crash')],
  ['HeaderMismatchError', 'response', call('array'), { headers: { 'mcp-name': 'other' } }],
  ['MissingRequiredClientCapabilityError', 'response', call('ask')],
  ['UnsupportedProtocolVersionError', 'response', request('tools/list', { _meta: { [MetaKey.version]: '1' } })],
])('a %s (%#)', async (definition, part, message, changes) => {
  const { messages, error } = await post(url, message, changes);
  expect(faultsOf('JSONRPCErrorResponse', messages[0])).toEqual([]);
  expect(faultsOf(definition, part === 'error' ? error : messages[0])).toEqual([]);
});

test('every notification that a server can send, and the end of a subscription', async () => {
  const streams = { input: new PassThrough(), output: new PassThrough() };
  const server = app.servers.default;
  const serving = serveStdio(server, { streams });
  const lists = ['tools', 'prompts', 'resources'] as const;
  const notifications = Object.fromEntries(lists.map((list) => [`${list}ListChanged`, true]));
  const send = (message: unknown) => streams.input.write(`${JSON.stringify(message)}\n`);
  send(
    request(
      'subscriptions/listen',
      { notifications: { ...notifications, resourceSubscriptions: ['docs://text'] } },
      'l',
    ),
  );
  send(request('tools/call', { name: 'notify', _meta: { progressToken: 1, [MetaKey.logLevel]: 'debug' } }));
  await until(() => expect(streams.output.readableLength).toBeGreaterThan(0));
  for (const change of [{ uri: 'docs://text' }, ...lists.map((list) => ({ list }))]) server.publish(change);
  await serving.close();
  const messages = parseLines(await text(streams.output.end()));

  const kinds = membersOf('ServerNotification');
  const kindOf = (message: unknown) => kinds.find((kind) => faultsOf(kind, message)?.length === 0);
  expect(
    messages
      .filter(({ method }) => method)
      .map(kindOf)
      .sort(),
  ).toEqual(kinds.toSorted());
  expect(
    faultsOf(
      'SubscriptionsListenResultResponse',
      messages.find(({ id }) => id === 'l'),
    ),
  ).toEqual([]);
});
