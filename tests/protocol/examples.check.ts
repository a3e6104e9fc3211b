import { MetaKey, PROTOCOL_VERSION, parseExchange, parseMessage } from '@plinth-mcp/envelope';
import * as shapes from '@plinth-mcp/envelope/schemas';
import { expect, test } from 'vitest';
import { META } from '../transports/messages.fixture.js';
import { examplesOf, membersOf, requiredOf } from './specification.fixture.js';

const paramsOf: Record<string, shapes.Shape<unknown>> = {
  CallToolRequest: shapes.callParams,
  GetPromptRequest: shapes.callParams,
  ReadResourceRequest: shapes.readParams,
  CompleteRequest: shapes.completeParams,
  SubscriptionsListenRequest: shapes.listenParams,
};

const shapeOf = {
  CallToolRequestParams: shapes.callParams,
  GetPromptRequestParams: shapes.callParams,
  CompleteRequestParams: shapes.completeParams,
  PaginatedRequestParams: shapes.listParams,
  DiscoverResult: shapes.discoverResult,
  ListToolsResult: shapes.toolsPage,
  ListPromptsResult: shapes.promptsPage,
  ListResourcesResult: shapes.resourcesPage,
  ListResourceTemplatesResult: shapes.templatesPage,
  CallToolResult: shapes.callToolResult,
  GetPromptResult: shapes.getPromptResult,
  ReadResourceResult: shapes.readResourceResult,
  CompleteResult: shapes.completeResult,
  InputRequiredResult: shapes.inputRequiredResult,
  ElicitRequest: shapes.inputRequest,
  CreateMessageRequest: shapes.inputRequest,
  ListRootsRequest: shapes.inputRequest,
  ElicitResult: shapes.elicitResult,
  CreateMessageResult: shapes.samplingResult,
  ListRootsResult: shapes.rootsResult,
  ProgressNotificationParams: shapes.progressParams,
  Tool: shapes.toolListing,
  Resource: shapes.resourceListing,
  TextResourceContents: shapes.resourceContents,
  BlobResourceContents: shapes.resourceContents,
  ...Object.fromEntries(membersOf('ContentBlock').map((definition) => [definition, shapes.contentBlock])),
};

// Other code checks these, and a result without a `resultType` is a complete one.
const CHECKED_ELSEWHERE = ['_meta', 'progressToken', 'resultType'];

test.each(membersOf('ClientRequest'))('the examples of %s parse', (definition) => {
  for (const example of examplesOf(definition)) {
    const { id, method, params } = example;
    const exchange = { version: PROTOCOL_VERSION, client: params._meta[MetaKey.client] };
    expect(parseMessage(example)).toMatchObject({ id, method, params, exchange });
    (paramsOf[definition] ?? shapes.listParams).parse(params, 'params');
  }
});

test('the examples of CancelledNotification parse', () => {
  for (const example of examplesOf('CancelledNotification')) {
    expect(parseMessage(example)).toEqual({ method: example.method, params: example.params });
  }
});

test('the examples of ClientCapabilities are kept whole', () => {
  for (const capabilities of examplesOf('ClientCapabilities')) {
    expect(parseExchange({ ...META, [MetaKey.capabilities]: capabilities }).capabilities).toEqual(capabilities);
  }
});

test.each(Object.entries(shapeOf))(
  'the shape of %s takes its examples, and not without a required member',
  (name, shape) => {
    for (const example of examplesOf(name)) {
      expect(shape.parse(example, name)).toBe(example);
      const required = requiredOf(name).filter((member) => !CHECKED_ELSEWHERE.includes(member));
      expect(required.filter((member) => shape.is({ ...example, [member]: undefined }))).toEqual([]);
    }
  },
);
