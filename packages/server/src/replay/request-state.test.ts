import { type Call, definePrompt, defineResourceTemplate } from '@plinth-mcp/registry';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { auth, boot, type How, start, tool } from '../app.fixture.js';
import { accept, asking, form, keysOf } from './asking.fixture.js';

const seeded = { seed: 20260728, numRuns: 100 };
const [oldKey, newKey] = ['o'.repeat(32), 'n'.repeat(32)];
const ask = async (call: Call) => (await call.ask('who', form())).action;
const inputResponses = { who: accept('Ann') };
const input = z.object({ data: z.unknown().optional(), n: z.number().optional() });
const asker = (name: string, server?: string) => tool(name, { server, input, run: (_, call) => ask(call) });
const exchange = { capabilities: { elicitation: {} } };

test('three rounds complete on three processes while the key rotates, and the state shows nothing', async () => {
  const run = async (_: unknown, call: Call) => [
    await call.once('s', () => 'top secret'),
    await ask(call),
    (await call.ask('next', form())).action,
  ];
  let requestState: string | undefined;
  let text = '';
  for (const stateKeys of [[oldKey], [newKey, oldKey], [newKey]]) {
    const { rpc } = await start(
      { capabilities: [tool('t', { run })], stateKeys },
      { publicUrl: 'https://example.com' },
    );
    const reply = await rpc('tools/call', {
      name: 't',
      requestState,
      inputResponses: { ...inputResponses, next: accept('Bob') },
    });
    requestState = reply.result.requestState ?? requestState;
    text = reply.text;
    expect(requestState).toMatch(/^v1\./);
    expect(Buffer.from(String(requestState).slice(3), 'base64').toString('latin1')).not.toMatch(/secret|Ann|flowId/);
  }
  expect(text).toBe('["top secret","accept","accept"]');
});

test('state is bound to its request: the client learns only that it is invalid, and the log why', async () => {
  const page = defineResourceTemplate({
    name: 'r',
    server: 'a',
    uriTemplate: 'x://{id}',
    read: (_, call) => ask(call),
  });
  const { rpc, logs } = await start({
    capabilities: [
      asker('t', 'a'),
      asker('u', 'a'),
      asker('t', 'b'),
      definePrompt({ name: 't', server: 'a', input, get: (_, call) => ask(call) }),
      page,
    ],
    servers: { a: { auth }, b: { auth, path: '/b' } },
  });
  const as = { id: 'ann', tenant: 'acme' };
  const params = { name: 't', arguments: { n: 1 } };
  const { requestState } = (await rpc('tools/call', params, { as })).result;
  const ofRead = (await rpc('resources/read', { uri: 'x://1' }, { as })).result.requestState;
  const retry = (method: string, changed: object, how?: How) =>
    rpc(method, { ...params, requestState, inputResponses, ...changed }, { as, ...how });
  for (const [cause, ...request] of [
    ['server', 'tools/call', {}, { server: 'b' }],
    ['principal', 'tools/call', {}, { as: { ...as, id: 'bob' } }],
    ['principal', 'tools/call', {}, { as: { ...as, tenant: 'other' } }],
    ['method', 'prompts/get', {}, {}],
    ['capability', 'tools/call', { name: 'u' }, {}],
    ['arguments', 'tools/call', { arguments: { n: 2 } }, {}],
    ['arguments', 'resources/read', { name: undefined, uri: 'x://2', requestState: ofRead }, {}],
  ] as [string, string, object, How][]) {
    expect((await retry(...request)).error).toEqual({
      code: -32602,
      message: 'requestState is invalid or has expired: start the request again without it',
    });
    expect(logs.pop()?.msg).toContain(`the request's ${cause}`);
  }
  expect((await retry('tools/call', {}, { as: { ...as, scopes: ['stepped-up'] } })).text).toBe('accept');
});

test('state expires after 15 minutes, and with its key', async () => {
  const sealing = await boot({ capabilities: [asker('t')], stateKeys: [oldKey] });
  const { requestState } = await sealing.server.dispatch('tools/call', { name: 't' }, { exchange });
  const retry = ({ server }: typeof sealing) =>
    server.dispatch('tools/call', { name: 't', requestState, inputResponses }, { exchange });
  const rotated = await boot({ capabilities: [asker('t')], stateKeys: [newKey] });
  await expect(retry(rotated)).rejects.toMatchObject({ code: -32602 });
  expect(rotated.logs[0]?.msg).toContain('not in stateKeys');
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 14 * 60_000);
  await expect(retry(sealing)).resolves.toMatchObject({ resultType: 'complete' });
  vi.setSystemTime(Date.now() + 60_001);
  await expect(retry(sealing)).rejects.toMatchObject({ code: -32602 });
  expect(sealing.logs[0]?.msg).toContain('expired');
});

test('on a server open to other hosts, only a question needs stateKeys', async () => {
  const { call } = await start(
    { capabilities: [asker('t'), tool('step', { run: (_, call) => call.once('k', () => 'fine') })] },
    { publicUrl: 'https://example.com' },
  );
  expect((await call('t')).error.message).toContain('`stateKeys`');
  expect((await call('step')).text).toBe('fine');
});

test('state past the limit is neither sent nor opened, and large arguments do not count towards it', async () => {
  const { round, rpc, call } = await asking(
    (call) => call.once('big', () => 'x'.repeat(70_000)).then(() => ask(call)),
    { capabilities: [asker('u')] },
  );
  expect((await round()).error.message).toContain('limits.stateBytes');
  expect((await rpc('tools/call', { name: 't', requestState: 'A'.repeat(70_000) })).error).toMatchObject({
    code: -32602,
    message: expect.stringContaining('limits.stateBytes'),
  });
  expect(keysOf(await call('u', { data: 'x'.repeat(700_000) }))).toEqual(['who']);
});

test('state that differs in any way is refused', async () => {
  const { server } = await boot({ capabilities: [asker('t')] });
  const real = (await server.dispatch('tools/call', { name: 't' }, { exchange })).requestState as string;
  const edited = fc
    .tuple(fc.nat(real.length), fc.nat(4), fc.string({ maxLength: 4 }))
    .map(([at, cut, added]) => real.slice(0, at) + added + real.slice(at + cut));
  const states = fc.oneof(
    edited,
    fc.nat(real.length).map((length) => real.slice(0, length)),
    fc.base64String().map((body) => `v1.${body}`),
    fc.jsonValue(),
  );
  const property = fc.asyncProperty(states, async (requestState) => {
    fc.pre(requestState !== real && requestState !== null);
    await expect(
      server.dispatch('tools/call', { name: 't', requestState, inputResponses }, { exchange }),
    ).rejects.toMatchObject({ code: -32602 });
  });
  await fc.assert(property, { ...seeded, numRuns: 400 });
});

test('any arguments match themselves in another key order, even if the handler changes them', async () => {
  const changing = tool('t', {
    input,
    run(args, call) {
      const { data } = args as { data: object[] };
      data.push({});
      return ask(call);
    },
  });
  const { server } = await boot({ capabilities: [changing] });
  const reversed = (_: string, value: unknown) =>
    value instanceof Object && !Array.isArray(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const property = fc.asyncProperty(fc.json({ stringUnit: 'binary' }), async (json) => {
    const sent = `{"n":1,"data":[${json}]}`;
    const { requestState } = await server.dispatch(
      'tools/call',
      { name: 't', arguments: JSON.parse(sent) },
      { exchange },
    );
    const retry = { name: 't', arguments: JSON.parse(sent, reversed), requestState, inputResponses };
    expect((await server.dispatch('tools/call', retry, { exchange })).content).toMatchObject([{ text: 'accept' }]);
  });
  await fc.assert(property, seeded);
});
