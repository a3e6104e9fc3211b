import { expect, test } from 'vitest';
import { call, request } from './bridged-app.fixture.js';
import { serve } from './http.fixture.js';

test('outputs that are not objects become a member of one', async () => {
  const { post } = await serve();
  const { tools } = (await post(request('tools/list'))).result;
  const outputOf = (wanted: string) => tools.find(({ name }: { name: string }) => name === wanted).outputSchema;
  expect(outputOf('names')).toMatchObject({
    type: 'object',
    properties: { result: { type: 'array' } },
    required: ['result'],
  });
  expect(JSON.stringify(outputOf('tree'))).toMatch(/"\$ref":"#\/properties\/result/);
  expect(outputOf('maybe')).toBeUndefined();
  expect((await post(call('names'))).result).toMatchObject({
    content: [{ type: 'text', text: '["tea","mug"]' }],
    structuredContent: { result: ['tea', 'mug'] },
  });
  expect((await post(call('maybe'))).result.structuredContent).toEqual({ result: null });
});

test('a link is text for the revision that has none', async () => {
  const { post } = await serve();
  expect({
    first: (await post(call('link'), {})).result.content,
    latest: (await post(call('link'))).result.content[0].type,
  }).toEqual({ first: [{ type: 'text', text: 'Resource Tea: stock://tea' }], latest: 'resource_link' });
});

test('errors have the codes and the status that older clients read', async () => {
  const { post } = await serve();
  const outcomeOf = async (message: object) => {
    const { status, error } = await post(message);
    return { status, code: error.code };
  };
  expect({
    method: await outcomeOf(request('tools/run')),
    resource: await outcomeOf(request('resources/read', { uri: 'none://x' })),
    subscription: await outcomeOf(request('resources/subscribe', { uri: 'stock://tea' })),
    level: await outcomeOf(request('logging/setLevel', { level: 'loud' })),
  }).toEqual({
    method: { status: 200, code: -32601 },
    resource: { status: 200, code: -32002 },
    subscription: { status: 200, code: -32601 },
    level: { status: 200, code: -32602 },
  });
});

test('a question stops the request with advice, whatever answers came with it', async () => {
  const { post, events } = await serve();
  const inputResponses = { confirm: { action: 'accept', content: { speed: 'now' } } };
  expect((await post(call('refund', { inputResponses }))).result).toEqual({
    isError: true,
    content: [{ type: 'text', text: expect.stringMatching(/Tell the user .*mcp-remote/) }],
  });
  expect((await post(request('prompts/get', { name: 'ask' }))).error.message).toMatch(/Tell the user/);
  expect(events).toEqual([]);
});
