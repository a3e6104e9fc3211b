import { type Call, definePrompt, defineResource } from '@plinth-mcp/registry';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { start } from '../app.fixture.js';
import { accept, asking, form, keysOf } from './asking.fixture.js';

const sample = { messages: [], maxTokens: 5 };
const everything = { capabilities: { elicitation: { form: {}, url: {} }, sampling: {}, roots: {} } };

test('questions of every kind that are awaited together go out in one round, under their keys', async () => {
  const { round } = await asking(({ ask }) =>
    Promise.all([
      ask('who', form()),
      ask('pay', { message: 'Pay', url: 'https://example.com/pay' }),
      ask('llm', { sample }),
      ask('__proto__', { roots: true }),
    ]),
  );
  const { result } = await round(undefined, everything);
  expect(result).toMatchObject({ resultType: 'input_required', requestState: expect.any(String) });
  const requestedSchema = {
    type: 'object',
    properties: { name: { type: 'string', minLength: 2 } },
    required: ['name'],
  };
  expect(Object.entries(result.inputRequests)).toEqual([
    ['who', { method: 'elicitation/create', params: { mode: 'form', message: 'Name?', requestedSchema } }],
    ['pay', { method: 'elicitation/create', params: { mode: 'url', message: 'Pay', url: 'https://example.com/pay' } }],
    ['llm', { method: 'sampling/createMessage', params: sample }],
    ['__proto__', { method: 'roots/list', params: {} }],
  ]);
  const llm = { role: 'assistant', content: { type: 'text', text: 'hi' }, model: 'm' };
  const { text } = await round(
    { who: accept('Ann'), pay: { action: 'cancel' }, llm, ['__proto__']: { roots: [] } },
    everything,
  );
  expect(JSON.parse(text)).toEqual([
    { action: 'accept', value: { name: 'Ann' } },
    { action: 'cancel' },
    llm,
    { roots: [] },
  ]);
});

test('missing answers are asked again, unknown and early ones ignored, and given ones stay', async () => {
  const { round } = await asking(async ({ ask }) => [
    ...(await Promise.all([ask('a', form()), ask('b', form())])),
    await ask('c', form()),
  ]);
  await round();
  expect(keysOf(await round({ a: accept('First'), c: accept('Early'), junk: 1 }))).toEqual(['b']);
  expect(keysOf(await round({ a: accept('Changed'), b: { action: 'decline' } }))).toEqual(['c']);
  expect(JSON.parse((await round({ c: { action: 'cancel' } })).text)).toEqual([
    { action: 'accept', value: { name: 'First' } },
    { action: 'decline' },
    { action: 'cancel' },
  ]);
});

test.each(['', 'long '.repeat(200)])(
  'a question that has changed is asked again, even once answered (%#)',
  async (preamble) => {
    let price = 1;
    const { round } = await asking(async ({ ask }) => [
      await ask('pay', form(`${preamble}Pay ${price}?`)),
      await ask('last', form()),
    ]);
    await round();
    price = 2;
    expect(keysOf(await round({ pay: accept('Ann') }))).toEqual(['pay']);
    expect(keysOf(await round({ pay: accept('Ann') }))).toEqual(['last']);
    price = 3;
    expect(keysOf(await round({ last: accept('Ann') }))).toEqual(['pay']);
  },
);

test('a form filled in wrongly comes back with the reason; what is no answer at all is -32602', async () => {
  const { round } = await asking((call) => call.ask('who', form()));
  await round();
  expect((await round({ who: accept('A') })).result.inputRequests.who.params.message).toMatch(
    /^Name\?\n\n.*could not be used:\n.*name/,
  );
  expect((await round({ who: { action: 'maybe' } })).error).toMatchObject({
    code: -32602,
    message: expect.stringContaining('inputResponses.who.action'),
  });
  expect((await round({ who: accept('Ann') })).text).toContain('Ann');
});

test('an answer without state counts only where the capability opts in', async () => {
  const handler = (call: Call) => call.ask('who', form());
  expect(keysOf(await (await asking(handler)).round({ who: accept('Ann') }))).toEqual(['who']);
  expect(
    (await (await asking(handler, {}, { answersWithoutState: true })).round({ who: accept('Ann') })).text,
  ).toContain('Ann');
});

test.each([
  [form(), { elicitation: { url: {} } }, { elicitation: { form: {} } }],
  [{ message: '', url: 'https://example.com' }, { elicitation: {} }, { elicitation: { url: {} } }],
  [{ sample: { ...sample, tools: [] } }, { sampling: {} }, { sampling: { tools: {} } }],
  [{ roots: true }, {}, { roots: {} }],
])(
  'a question that the client rules out is -32021, whatever the handler catches (%#)',
  async (question, capabilities, requiredCapabilities) => {
    const { round } = await asking((call) => call.ask('q', question as never).catch(() => 'went on'));
    expect(await round(undefined, { capabilities })).toMatchObject({
      status: 400,
      error: { code: -32021, data: { requiredCapabilities } },
    });
  },
);

test('a need can be declared up front, or checked and done without', async () => {
  const handler = vi.fn(({ canAsk }: Call) => ({ form: canAsk('form'), url: canAsk('url') }));
  const { round } = await asking(handler, {}, { requires: { elicitation: {} } });
  expect((await round(undefined, { capabilities: {} })).error.code).toBe(-32021);
  expect(handler).not.toHaveBeenCalled();
  expect((await round()).result.structuredContent).toEqual({ form: true, url: false });
});

test("an author's mistakes are internal errors that the log explains", async () => {
  for (const [handler, why] of [
    [(call: Call) => Promise.all([call.once('k', () => 1), call.once('k', () => 2)]), 'used twice'],
    [(call: Call) => call.ask('k', { message: '?', schema: z.object({ deep: z.object({}) }) }), 'deep'],
    [(call: Call) => call.ask('k', { message: '?' } as never), 'A question needs'],
    [(call: Call) => call.ask(form() as never, undefined as never), 'key'],
    [(call: Call) => call.ask('k', { schema: form().schema } as never), '`message`'],
  ] as const) {
    const { round, logs } = await asking(handler);
    expect((await round()).error?.code, why).toBe(-32603);
    expect(logs[0]?.err?.message).toContain(why);
  }
});

test('prompts and resources ask too, and what follows an answer is not cached', async () => {
  const ask = async (call: Call) => (await call.ask('who', form())).action;
  const cache = { scope: 'public', ttlMs: 60 } as const;
  const { rpc } = await start({
    capabilities: [
      definePrompt({ name: 'p', get: (_, call) => ask(call) }),
      defineResource({ name: 'r', uri: 'x://r', cache, read: ask }),
    ],
  });
  async function answer(method: string, params: Record<string, string>) {
    const { result } = await rpc(method, params);
    expect(result).not.toHaveProperty('ttlMs');
    return (await rpc(method, { ...params, requestState: result.requestState, inputResponses: { who: accept('Ann') } }))
      .result;
  }
  expect((await answer('prompts/get', { name: 'p' })).messages[0].content.text).toBe('accept');
  expect(await answer('resources/read', { uri: 'x://r' })).toMatchObject({
    contents: [{ text: 'accept' }],
    ttlMs: 0,
    cacheScope: 'private',
  });
});
