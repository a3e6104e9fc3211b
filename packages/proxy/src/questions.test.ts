import { accept } from '@plinth-mcp/client';
import { background, tasks } from '@plinth-mcp/tasks';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { auth, FORMS, gateway, proxied, serve, tool } from './gateway.fixture.js';
import { proxy } from './index.js';

const form = (message: string) => ({ message, schema: z.object({ text: z.string().min(2) }) });

it('relays questions round by round, on any process, and sends no round twice', async () => {
  const run = vi.fn(async (_, call) =>
    [await call.ask('a', form('A?')), await call.ask('b', form('B?'))].map((one) => one.value.text).join(),
  );
  const { client, loader } = await proxied([tool('ask', { run })]);
  const processes = [client, (await gateway(loader)).client];
  let result = await client.request('tools/call', { name: 'up__ask' }, FORMS);
  const asked: string[] = [];
  for (const [index, text] of ['x', 'one', 'two'].entries()) {
    const [key = ''] = Object.keys(result.inputRequests ?? {});
    asked.push(key);
    const retry = { name: 'up__ask', requestState: result.requestState, inputResponses: { [key]: accept({ text }) } };
    result = await (processes[(index + 1) % 2] as typeof client).request('tools/call', retry, FORMS);
  }
  expect({ asked, content: result.content, runs: run.mock.calls.length }).toEqual({
    asked: ['a', 'a', 'b'],
    content: [{ type: 'text', text: 'one,two' }],
    runs: 4,
  });
  await expect(client.run('up__ask')).rejects.toMatchObject({ code: -32021, status: 400 });
});

it("binds the upstream's state to our caller, although the upstream sees one operator", async () => {
  const { connect } = await proxied(
    [tool('ask', { run: (_, call) => call.confirm('sure', 'Sure?') })],
    {},
    { gateway: { auth } },
  );
  const { requestState } = await connect({ token: 'ann' }).request('tools/call', { name: 'up__ask' }, FORMS);
  const retry = { name: 'up__ask', requestState, inputResponses: { sure: accept() } };
  await expect(connect({ token: 'bob' }).request('tools/call', retry, FORMS)).rejects.toThrow(
    'requestState is invalid',
  );
});

it("follows an upstream's task, and relays its questions", async () => {
  const started = vi.fn();
  const job = tool('job', {
    traits: [background({ required: true })],
    async run(_, call) {
      await call.once('start', started);
      return { agreed: await Promise.all([call.confirm('a', 'A?'), call.confirm('b', 'B?')]) };
    },
  });
  const { client } = await proxied([job], {}, { upstream: { use: [tasks({ pollIntervalMs: 10 })] } });
  expect(await client.run('up__job', {}, { tasks: false, answers: () => accept() })).toEqual({
    agreed: [true, true],
  });
  expect(started).toHaveBeenCalledOnce();
});

it('asks from inside another tool, and from a task of our own', async () => {
  const upstream = await serve({ capabilities: [tool('ask', { run: (_, call) => call.confirm('sure', 'Sure?') })] });
  const outer = tool('outer', {
    traits: [background()],
    run: async (_, call) => ({ inner: (await call.callTool('inner', 'up__ask')).content }),
  });
  const { client } = await gateway(
    proxy({ name: 'up', url: upstream.url }),
    { use: [tasks({ pollIntervalMs: 10 })] },
    { capabilities: [outer] },
  );
  for (const asTask of [false, true]) {
    const value = await client.run('outer', {}, { tasks: asTask, answers: { 'inner.sure': accept() } });
    expect(value).toEqual({ inner: [{ type: 'text', text: 'true' }] });
  }
});
